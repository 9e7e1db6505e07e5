import type { Query } from "../query/parse-query.js";
import { lengthPenalty, rarity, saturate } from "../rank/bm25.js";
import type { Corpus } from "../store/corpus.js";
import { type MatchedDefinition, type Matches, scanStream } from "./scan.js";
import { Vocabulary } from "./vocabulary.js";

const USUAL_PASSAGE_LENGTH = 120;
const LENGTH_STRENGTH = 0.6;
const SATURATION = 1.2;
const TITLE_WEIGHT = 2;

/** Finds one query's terms in the streams of files, and scores their parts. No file is opened. */
export class Reader {
  readonly vocabulary: Vocabulary;
  readonly #corpus: Corpus;
  readonly #query: Query;
  #worth: Float64Array | undefined;
  readonly #streamOf: ReturnType<Corpus["streamsFor"]>;
  readonly #matches = new Map<number, Matches>();
  /** By place in the vocabulary. All zero between calls. */
  readonly #counts: Uint32Array;

  constructor(corpus: Corpus, query: Query) {
    this.vocabulary = new Vocabulary(query);
    this.#streamOf = corpus.streamsFor(this.vocabulary.terms);
    this.#counts = new Uint32Array(this.vocabulary.size);
    this.#corpus = corpus;
    this.#query = query;
  }

  /** By place in the vocabulary: a term's weight in the query, times its rarity. Phrases have none. */
  get worth(): Float64Array {
    // Not before it is needed, by when the corpus has counted each term's holders anyway.
    if (this.#worth) return this.#worth;
    this.#worth = new Float64Array(this.vocabulary.size);
    for (const [term, weight] of this.#query.text) {
      this.#worth[this.vocabulary.placeOf(term)] =
        (weight + TITLE_WEIGHT * (this.#query.title.get(term) ?? 0)) *
        rarity(this.#corpus.holdersOf(term), this.#corpus.files.length);
    }
    return this.#worth;
  }

  findMatches(file: number): Matches {
    let matches = this.#matches.get(file);
    if (!matches) {
      const { stream, places } = this.#streamOf(file);
      matches = scanStream(stream, places, this.vocabulary);
      this.#matches.set(file, matches);
    }
    return matches;
  }

  /** BM25 over some lines of a file, with a worth for each place in the vocabulary. */
  scoreLines(
    { hits, hitsThrough, termsThrough }: Matches,
    start: number,
    end: number,
    worth: Float64Array,
  ): number {
    const last = Math.min(end, hitsThrough.length - 1);
    const from = hitsThrough[Math.min(start - 1, last)] ?? 0;
    const to = hitsThrough[last] ?? 0;
    if (from >= to) return 0;
    const length = (termsThrough[last] ?? 0) - (termsThrough[start - 1] ?? 0);
    const penalty = lengthPenalty(length, USUAL_PASSAGE_LENGTH, LENGTH_STRENGTH);
    const counts = this.#counts;
    for (let at = from; at < to; at++) {
      const place = hits[at] ?? 0;
      counts[place] = (counts[place] ?? 0) + 1;
    }
    let score = 0;
    for (let at = from; at < to; at++) {
      const place = hits[at] ?? 0;
      const count = counts[place];
      if (!count) continue;
      score += (worth[place] ?? 0) * saturate(count / penalty, SATURATION);
      counts[place] = 0;
    }
    return score;
  }

  /** High for a name of which the query has every part. */
  scoreName({ matchedParts, partCount, whole }: MatchedDefinition): number {
    if (matchedParts.length === 0 && whole === 0) return 0;
    const { worth } = this;
    let total = 0;
    for (let at = 0; at < matchedParts.length; at++) {
      const place = matchedParts[at] ?? 0;
      const isRepeated = matchedParts.indexOf(place) < at;
      if (!isRepeated) total += worth[place] ?? 0;
    }
    if (whole === 0) return total * (matchedParts.length / partCount) ** 2;
    return matchedParts.includes(whole) ? total : total + (worth[whole] ?? 0);
  }
}
