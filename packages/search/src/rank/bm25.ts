import type { Corpus } from "../store/corpus.js";
import { FIELD_WEIGHTS, LENGTH_NORMALIZATION, SATURATION } from "./weights.js";

export function rarityOf(corpus: Corpus, term: string): number {
  const holders = corpus.postingsOf(term).length;
  return Math.log(1 + (corpus.files.length - holders + 0.5) / (holders + 0.5));
}

export function saturate(frequency: number): number {
  return frequency / (frequency + SATURATION);
}

/** What a count is divided by, so that long texts don't win by length alone. */
export function lengthPenalties(lengths: readonly number[]): number[] {
  const present = lengths.filter((length) => length > 0);
  const average = present.reduce((sum, length) => sum + length, 0) / present.length || 1;
  return lengths.map((length) => 1 - LENGTH_NORMALIZATION + (LENGTH_NORMALIZATION * length) / average);
}

/** Gives a function from weighted terms to each file's BM25F score. */
export function createFileScorer(corpus: Corpus): (terms: ReadonlyMap<string, number>) => Float64Array {
  const penalties = (field: "body" | "symbols") =>
    lengthPenalties(corpus.files.map((_, file) => corpus.lengthOf(file, field)));
  const [bodyPenalty, symbolsPenalty] = [penalties("body"), penalties("symbols")];

  return (terms) => {
    const scores = new Float64Array(corpus.files.length);
    for (const [term, weight] of terms) {
      const worth = weight * rarityOf(corpus, term);
      for (const { file, body, symbols, folder, name } of corpus.postingsOf(term)) {
        const frequency =
          (FIELD_WEIGHTS.body * body) / (bodyPenalty[file] ?? 1) +
          (FIELD_WEIGHTS.symbols * symbols) / (symbolsPenalty[file] ?? 1) +
          FIELD_WEIGHTS.folder * folder +
          FIELD_WEIGHTS.name * name;
        scores[file] = (scores[file] ?? 0) + worth * saturate(frequency);
      }
    }
    return scores;
  };
}
