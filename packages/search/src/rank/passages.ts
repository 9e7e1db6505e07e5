import type { Corpus } from "../store/corpus.js";
import { countTerms } from "../terms/terms.js";
import { lengthPenalties, rarityOf, saturate } from "./bm25.js";
import type { Query } from "./query.js";
import { FIELD_WEIGHTS } from "./weights.js";

/** BM25F over a few texts, with each term's rarity taken from the whole corpus. */
export function scorePassages(
  corpus: Corpus,
  query: Query,
  passages: readonly { readonly title?: string; readonly text: string }[],
): number[] {
  const words = new Map<string, string[]>();
  const counted = passages.map(({ title = "", text }) => ({
    title: countTerms(title, words),
    body: countTerms(text, words),
  }));
  const penalties = lengthPenalties(
    counted.map(({ body }) => [...body.values()].reduce((sum, n) => sum + n, 0)),
  );

  return counted.map(({ title, body }, at) => {
    let score = 0;
    for (const [term, weight] of query.text) {
      const frequency =
        (body.get(term) ?? 0) / (penalties[at] ?? 1) + FIELD_WEIGHTS.symbols * (title.get(term) ?? 0);
      if (frequency > 0)
        score += (weight + (query.title.get(term) ?? 0)) * rarityOf(corpus, term) * saturate(frequency);
    }
    return score;
  });
}
