import type { Query } from "../query/parse-query.js";
import type { Corpus } from "../store/corpus.js";
import { countTerms } from "../terms/terms.js";
import { lengthPenalty, rarity, saturate } from "./bm25.js";

const TITLE_WEIGHT = 3;
/** How fast a term loses worth as more of the passages have it. */
const SPREAD_PENALTY = 0.4;

/** BM25F over texts that aren't in the index. A term counts most when it is rare in the corpus, and in few of these. */
export function scorePassages(
  corpus: Corpus,
  query: Query,
  passages: readonly { readonly title?: string; readonly text: string }[],
): number[] {
  const words = new Map<string, string[]>();
  const counted = passages.map(({ title = "", text }) => {
    const body = countTerms(text, words);
    return {
      title: countTerms(title, words),
      body,
      length: [...body.values()].reduce((sum, n) => sum + n, 0),
    };
  });
  const usual = counted.reduce((sum, { length }) => sum + length, 0) / counted.length || 1;

  const holdersByTerm = new Map<string, { at: number; frequency: number }[]>();
  for (const [at, { title, body, length }] of counted.entries()) {
    for (const term of new Set([...title.keys(), ...body.keys()])) {
      if (!query.text.has(term)) continue;
      const inBody = (body.get(term) ?? 0) / lengthPenalty(length, usual);
      const holders = holdersByTerm.get(term) ?? [];
      holders.push({ at, frequency: inBody + TITLE_WEIGHT * (title.get(term) ?? 0) });
      holdersByTerm.set(term, holders);
    }
  }

  const scores = passages.map(() => 0);
  for (const [term, weight] of query.text) {
    const holders = holdersByTerm.get(term);
    if (!holders) continue;
    const worth =
      ((weight + (query.title.get(term) ?? 0)) * rarity(corpus.holdersOf(term), corpus.files.length)) /
      holders.length ** SPREAD_PENALTY;
    for (const { at, frequency } of holders) scores[at] = (scores[at] ?? 0) + worth * saturate(frequency, 2);
  }
  return scores;
}
