import type { Query } from "../query/parse-query.js";
import { exactTerm } from "../terms/terms.js";

export const MAX_PHRASE_LENGTH = 4;

export interface Phrase {
  /** The places of its terms. */
  readonly terms: readonly number[];
  readonly inTitle: boolean;
}

/** Numbers all that a query looks for, from 1: its terms and exact names, and then its runs of terms. */
export class Vocabulary {
  readonly terms: readonly string[];
  readonly phrases = new Map<number, Phrase>();
  readonly #places: Map<string, number>;
  readonly #extensions = new Map<number, number>();

  constructor(query: Query) {
    this.terms = [...new Set([...query.text.keys(), ...[...query.names.keys()].map(exactTerm)])];
    this.#places = new Map(this.terms.map((term, at) => [term, at + 1]));
    for (const [number, line] of query.lines.entries()) {
      const places = line.map((term) => this.placeOf(term));
      for (let at = 0; at < places.length; at++)
        this.#add(places.slice(at, at + MAX_PHRASE_LENGTH), number === 0);
    }
  }

  /** One more than the highest place. */
  get size(): number {
    return this.terms.length + this.phrases.size + 1;
  }

  /** 0 for a term that the query lacks. */
  placeOf(term: string): number {
    return this.#places.get(term) ?? 0;
  }

  /** The phrase that a term or a phrase makes with the term after it, or 0. */
  extend(start: number, term: number): number {
    return this.#extensions.get(this.#keyOf(start, term)) ?? 0;
  }

  #add([first = 0, ...rest]: readonly number[], inTitle: boolean): void {
    let start = first;
    for (const [at, term] of rest.entries()) {
      if (this.extend(start, term) === 0) {
        this.#extensions.set(this.#keyOf(start, term), this.size);
        this.phrases.set(this.size, { terms: [first, ...rest.slice(0, at + 1)], inTitle });
      }
      start = this.extend(start, term);
    }
  }

  #keyOf(start: number, term: number): number {
    return start * (this.terms.length + 1) + term;
  }
}
