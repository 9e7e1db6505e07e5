import type { Reader } from "../match/reader.js";
import { countTerms } from "../terms/terms.js";
import { rarity } from "./bm25.js";
import type { RankedFile } from "./rank-files.js";
import type { Scope } from "./scope.js";

const FILES_ASKED = 5;
/** The share of a query, by rarity, that one of the best files must have. */
const MIN_COVERAGE = 0.4;
const POINTERS = ["named", "frames"];

/**
 * Whether even the best files have little of the query. Their likelihoods can't tell, since those
 * are shared among the candidates however poor they all are.
 */
export function isWeak({ corpus, query }: Scope, reader: Reader, ranked: readonly RankedFile[]): boolean {
  const best = ranked.slice(0, FILES_ASKED);
  if (best.some(({ signals }) => signals.some(({ name, value }) => POINTERS.includes(name) && value > 0)))
    return false;

  return !best.some(({ file }) => {
    const inPath = countTerms(corpus.files[file]?.path ?? "");
    const inText = new Set(reader.matchesOf(file).hits);
    return [query.title, query.text].some((terms) => {
      let [found, all] = [0, 0];
      for (const [term, weight] of terms) {
        const worth = weight * rarity(Math.max(1, corpus.holdersOf(term)), corpus.files.length);
        all += worth;
        if (inPath.has(term) || inText.has(reader.vocabulary.placeOf(term))) found += worth;
      }
      return found > 0 && found >= all * MIN_COVERAGE;
    });
  });
}
