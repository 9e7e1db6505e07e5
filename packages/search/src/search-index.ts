import { GromitError } from "@gromit/errors";
import type { Analyze, Hit, IndexView, Search, SearchIndex, SearchOptions } from "./contract.js";
import { findExactGroups, listExactMatches } from "./exact/find-exact.js";
import { type CommitIndex, openCommitIndex } from "./history/commit-index.js";
import { findFilesWithWord } from "./match/files-with-word.js";
import { Reader } from "./match/reader.js";
import { parseQuery, type Query } from "./query/parse-query.js";
import { resolveQuery } from "./query/resolve-query.js";
import { isWeak } from "./rank/confidence.js";
import { findMatchingDefinitions } from "./rank/matching-definitions.js";
import { type RankedFile, rankFiles } from "./rank/rank-files.js";
import { matchSpans, rankSpans } from "./rank/rank-spans.js";
import { createRankingContext } from "./rank/ranking-context.js";
import { explainHit } from "./rank/reasons.js";
import { scorePassages } from "./rank/score-passages.js";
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
  const parseOnce = createQueryParser();
  return (
    corpus && {
      incomplete,
      async search(query, options = {}) {
        const commits = await openCommitIndex(view);
        return search(query, options, { view, corpus, commits }).finally(commits.close);
      },
      listFilesWithWord: (word) => listPaths(corpus, findFilesWithWord(corpus, word)),
      listDefiners: (name) => listPaths(corpus, findDefiners(corpus, name)),
      scorePassages: (query, passages) => scorePassages(corpus, parseOnce(query), passages),
      close: () => corpus.close(),
    }
  );
}

function listPaths({ files }: Corpus, places: number[]): string[] {
  return places.sort((left, right) => left - right).map((place) => files[place]?.path ?? "");
}

/** Each rule file is scored against the same task, which may be a million characters long. */
function createQueryParser(): (text: string) => Query {
  let last: { text: string; query: Query } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, query: parseQuery(text) };
    return last.query;
  };
}

async function search(
  text: string,
  { limit = 10, within = ".", explain = true, readFile }: SearchOptions,
  { view, corpus, commits }: { view: IndexView; corpus: Corpus; commits: CommitIndex },
): Promise<Search> {
  const { importsOf } = view;
  const asked = createRankingContext(corpus, resolveQuery(corpus, text), within);
  const reader = new Reader(corpus, asked.query);
  const context = { ...asked, exactGroups: await findExactGroups(asked, reader, view) };
  const { ranked, listRest, leads } = await rankFiles(context, { reader, commits, importsOf });
  const rest = ranked.length < limit ? listRest().slice(0, limit - ranked.length) : [];
  const unranked = rest.map((file): RankedFile => ({ file, likelihood: 0, signals: [] }));
  const getPath = ({ file }: RankedFile) => corpus.files[file]?.path ?? "";

  const sources = { context, reader, leads, readFile, importsOf };
  const hits: Hit[] = [];
  for (const hit of [...ranked, ...unranked].slice(0, limit)) {
    hits.push({
      path: getPath(hit),
      score: hit.likelihood,
      reasons: explain ? await explainHit(sources, hit) : [],
      definitions: explain ? findMatchingDefinitions(reader, hit.file) : [],
      signals: hit.signals,
    });
  }

  return {
    hits,
    tests: ranked.filter(({ file }) => corpus.files[file]?.role === "test").map(getPath),
    exactMatches: listExactMatches(context.exactGroups),
    isWeak: isWeak(context, reader, ranked),
    rankSpans: (path, spans) => rankSpans({ context, reader, explain }, corpus.fileAt(path), spans),
    matchSpans: (path, spans) => matchSpans(reader, corpus.fileAt(path), spans),
  };
}
