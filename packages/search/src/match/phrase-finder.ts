import type { Vocabulary } from "./vocabulary.js";

/** Finds the query's phrases in one file, given each of the query's terms that the file has, in order. */
export class PhraseFinder {
  /** Places in the vocabulary. */
  readonly found: number[] = [];
  readonly #vocabulary: Vocabulary;
  /** The phrases that the last term ended, shortest first, are `found` from here on. */
  #lastEndedFrom = 0;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  /**
   * Appends to `hits` the phrases that end with `term`, shortest first, and gives the new count of hits.
   * `previous` is the term just before it in the file, or 0 if the query lacks that one.
   */
  addHits(previous: number, term: number, hits: Uint32Array, hitCount: number): number {
    const { found } = this;
    const endedBefore = found.length;
    let next = this.#lastEndedFrom;
    this.#lastEndedFrom = endedBefore;

    let count = hitCount;
    for (let start = previous; start !== 0; next++) {
      const phrase = this.#vocabulary.extend(start, term);
      // The end of a phrase is a phrase too, so no longer one can follow.
      if (phrase === 0) break;
      found.push(phrase);
      hits[count++] = phrase;
      const longer = found[next] ?? 0;
      start = next < endedBefore ? longer : 0;
    }
    return count;
  }
}
