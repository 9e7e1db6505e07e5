import type { Reader } from "../match/reader.js";
import type { Weighted } from "../query/parse-query.js";
import { findDefiners } from "../signals/words.js";
import { countTerms, getPathStem, isUnspaced } from "../terms/terms.js";
import { rarity } from "./bm25.js";
import type { RankedFile } from "./rank-files.js";
import type { RankingContext } from "./ranking-context.js";

const FILES_ASKED = 5;
/** Enough for a match: this share of a query, by rarity, or as much as this many words that no other file has. */
const ENOUGH = { share: 0.3, shareOfSeveral: 0.22, uniqueWords: 2 };
/** Or this many of its terms, for the best file, if the query has its name. */
const TERMS_BESIDE_NAME = 3;
/** Signals that vouch for a file, from the value at which they do. */
const POINTERS: Readonly<Record<string, number>> = { named: 0.01, exact: 0.01, frames: 0.01, defines: 0.5 };
/** About half of the pairs in Chinese text straddle two words, so a missing one says little. */
const UNSPACED_WEIGHT = 0.3;
/** A repository with fewer files than this lacks many ordinary words, so a missing one says less. */
const FULL_VOCABULARY = 200;

/**
 * Whether even the best files have little of the query. Their likelihoods can't tell, since those
 * are shared among the candidates however poor they all are.
 */
export function isWeak(
  { corpus, query }: RankingContext,
  reader: Reader,
  ranked: readonly RankedFile[],
): boolean {
  const computeRarity = (holders: number) => rarity(Math.max(1, holders), corpus.files.length);
  const size = Math.min(1, Math.log(1 + corpus.files.length) / Math.log(FULL_VOCABULARY));

  function hasEnough(terms: Weighted, has: (term: string) => boolean): boolean {
    let [found, missing, count] = [0, 0, 0];
    for (const [term, weight] of terms) {
      // The verb of "Add Stripe billing" says nothing of where.
      if (query.addition && term === "add") continue;
      const worth = weight * computeRarity(corpus.holdersOf(term));
      count += Number(has(term));
      if (has(term)) found += worth;
      else missing += size * worth * (isUnspaced(term) ? UNSPACED_WEIGHT : 1);
    }
    // One word may be in a file by chance.
    const share = count > 1 ? ENOUGH.shareOfSeveral : ENOUGH.share;
    return found > 0 && found >= Math.min(share * (found + missing), ENOUGH.uniqueWords * computeRarity(1));
  }

  const correctedDefiners = [...query.corrections.values()].flatMap((name) => findDefiners(corpus, name));
  return !ranked.slice(0, FILES_ASKED).some(({ file, signals }, rank) => {
    if (correctedDefiners.includes(file)) return true;
    if (signals.some(({ name, value }) => value >= (POINTERS[name] ?? Number.POSITIVE_INFINITY))) return true;
    const inPath = countTerms(corpus.files[file]?.path ?? "");
    const inText = new Set(reader.findMatches(file).hits);
    const has = (term: string) => inPath.has(term) || inText.has(reader.vocabulary.placeOf(term));
    // A user's own words are mostly about their situation, and no file has those.
    const nameTerms = [...countTerms(getPathStem(corpus.files[file]?.path ?? "")).keys()];
    const isSubject = rank === 0 && nameTerms.length > 0 && nameTerms.every((term) => query.title.has(term));
    if (isSubject && [...query.title.keys()].filter(has).length >= TERMS_BESIDE_NAME) return true;
    return hasEnough(query.title, has) || hasEnough(query.text, has);
  });
}
