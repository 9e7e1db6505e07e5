import { GromitError } from "@gromit/errors";
import { memoizeLast } from "@gromit/text/internal";
import type { Analyze, IndexView, SearchIndex } from "./contract.js";
import { type CommitIndex, openCommitIndex } from "./history/commit-index.js";
import { findFilesWithWord } from "./match/files-with-word.js";
import { parseQuery } from "./query/parse-query.js";
import { scorePassages } from "./rank/score-passages.js";
import { search } from "./search.js";
import { findDefiners } from "./signals/words.js";
import { Corpus } from "./store/corpus.js";
import { updateStore } from "./store/update.js";

/** Opens the stored index if it is up to date for this view. Needs no lock. */
export function openIndex(view: IndexView): SearchIndex | undefined {
  return openCorpus(view, []);
}

/** Brings the index up to date and opens it. Updates of one storage should take turns, or one may reject with CACHE_DAMAGED. */
export async function updateIndex(view: IndexView, analyze: Analyze): Promise<SearchIndex> {
  const { fingerprint, incomplete } = await updateStore(view, analyze);
  const index = openCorpus({ ...view, fingerprint }, incomplete);
  if (index) return index;
  throw new GromitError("CACHE_DAMAGED", "The index was deleted as it was written.", {
    remedy: "Update it again.",
  });
}

function openCorpus(view: IndexView, incomplete: readonly string[]): SearchIndex | undefined {
  const corpus = Corpus.open(view);
  if (!corpus) return undefined;
  // Each rule file is scored against the same task, which may be a million characters long.
  const parseOnce = memoizeLast(parseQuery);
  let commits: CommitIndex | undefined;
  async function openSources(open: Corpus) {
    const opened = commits ?? (await openCommitIndex(view));
    // Another search may have opened it meanwhile.
    if (commits && commits !== opened) opened.close();
    commits ??= opened;
    return { view, corpus: open, commits };
  }
  return {
    incomplete,
    search: async (query, options = {}) => search(query, options, await openSources(corpus)),
    async rankCompanions(work) {
      const { rankCompanions } = await import("./companions/rank-companions.js");
      return rankCompanions(work, await openSources(corpus));
    },
    listFilesWithWord: (word) => listPaths(corpus, findFilesWithWord(corpus, word)),
    listDefiners: (name) => listPaths(corpus, findDefiners(corpus, name)),
    scorePassages: (query, passages) => scorePassages(corpus, parseOnce(query), passages),
    close() {
      commits?.close();
      corpus.close();
    },
  };
}

function listPaths({ files }: Corpus, places: number[]): string[] {
  return places.sort((left, right) => left - right).map((place) => files[place]?.path ?? "");
}
