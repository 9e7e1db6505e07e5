import type { ExactMatch } from "@gromit/fact/contract";
import type { IndexView } from "../contract.js";
import type { Reader } from "../match/reader.js";
import { rarity } from "../rank/bm25.js";
import { add, createScores, type RankingContext } from "../rank/ranking-context.js";
import { selectBest } from "../rank/select-best.js";
import { splitIntoWords, splitWord } from "../terms/terms.js";

export interface ExactSources extends Pick<IndexView, "importsOf"> {
  readonly context: RankingContext;
  readonly reader: Reader;
  getPath(file: number): string;
  /** Whether a file is of the kind to look in. */
  isSearched(file: number): boolean;
  readLines(file: number): Promise<readonly string[]>;
}

/** A line that has something of the query. Of those for one thing, only the best are kept. */
export interface ScoredLine extends Pick<ExactMatch, "line" | "text"> {
  readonly file: number;
  readonly score: number;
}

/** A term that comes with such a thing counts this much beside the thing's own. */
const HINT_WEIGHT = 0.3;

export function listParts(text: string): string[] {
  return [...new Set(splitIntoWords(text).flatMap((word) => splitWord(word).parts))];
}

/** The files that are worth reading: those with the most of some terms, by rarity. It opens none. */
export function listLikelyHolders(
  { context: { corpus, isInside }, isSearched }: ExactSources,
  {
    terms,
    least,
    hints = [],
    limit,
  }: { terms: readonly string[]; least: number; hints?: readonly string[]; limit: number },
): number[] {
  const scores = createScores({ corpus });
  const counts = createScores({ corpus });
  const holders: number[] = [];
  const getRarity = (term: string) => rarity(corpus.holdersOf(term), corpus.files.length);
  for (const term of terms) {
    const worth = getRarity(term);
    for (const file of corpus.listFilesWith(term)) {
      add(scores, file, worth);
      add(counts, file, 1);
      if (counts[file] === least && isSearched(file) && isInside(file)) holders.push(file);
    }
  }
  for (const hint of holders.length > limit ? hints : []) {
    const worth = HINT_WEIGHT * getRarity(hint);
    for (const file of corpus.listFilesWith(hint)) add(scores, file, worth);
    corpus.visitPaths(hint, (file) => add(scores, file, worth));
  }
  return selectBest(holders, scores, limit);
}
