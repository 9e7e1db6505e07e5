import { GromitError } from "@gromit/errors";
import type { Analyze, IndexView, SearchIndex } from "./contract.js";
import { scorePassages } from "./rank/passages.js";
import { parseQuery } from "./rank/query.js";
import { rankFiles } from "./rank/rank-files.js";
import { Corpus } from "./store/corpus.js";
import { updateStore } from "./store/update.js";

/** Opens the stored index if it is up to date for this view. Writes nothing, and needs no lock. */
export function openIndex(view: IndexView): SearchIndex | undefined {
  const corpus = Corpus.open(view);
  if (!corpus) return undefined;
  let places: Map<string, number> | undefined;

  return {
    search: (query, options = {}) => rankFiles(corpus, parseQuery(query), options),
    scorePassages: (query, passages) => scorePassages(corpus, parseQuery(query), passages),
    payloadOf(path) {
      places ??= new Map(view.files.map((file, at) => [file.path, at]));
      return corpus.payloadOf(places.get(path) ?? -1);
    },
    close: () => corpus.close(),
  };
}

/** Brings the index up to date and opens it. Only one update of a storage may run at a time. */
export async function updateIndex(view: IndexView, analyze: Analyze): Promise<SearchIndex> {
  await updateStore(view, analyze);
  const index = openIndex(view);
  if (index) return index;
  throw new GromitError("CACHE_DAMAGED", "The index was deleted as it was written.", {
    remedy: "Update it again.",
  });
}
