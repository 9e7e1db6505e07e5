import type { Corpus } from "../store/corpus.js";
import { countTerms } from "../terms/terms.js";
import { lengthPenalties, rarityOf, saturate } from "./bm25.js";
import type { Query } from "./query.js";
import { PASSAGE_TITLE_WEIGHT, SPREAD_PENALTY } from "./weights.js";

/** BM25F over a few texts. A term counts most when it is rare in the corpus, and in few of these texts. */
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

  const scores = passages.map(() => 0);
  for (const [term, weight] of query.text) {
    const frequencies = counted.map(
      ({ title, body }, at) =>
        (body.get(term) ?? 0) / (penalties[at] ?? 1) + PASSAGE_TITLE_WEIGHT * (title.get(term) ?? 0),
    );
    const holders = frequencies.filter((frequency) => frequency > 0).length;
    if (holders === 0) continue;
    const worth =
      ((weight + (query.title.get(term) ?? 0)) * rarityOf(corpus, term)) / holders ** SPREAD_PENALTY;
    for (const [at, frequency] of frequencies.entries())
      scores[at] = (scores[at] ?? 0) + worth * saturate(frequency);
  }
  return scores;
}
