import { memoize } from "@gromit/text/internal";
import { findFieldOwners } from "./additions/field-owners.js";
import type { Hit, IndexView, Search, SearchOptions } from "./contract.js";
import { findExactGroups, listExactMatches } from "./exact/find-exact.js";
import { findReadingConstants } from "./exact/used-names.js";
import { listChangedWith } from "./history/changed-with.js";
import type { CommitIndex } from "./history/commit-index.js";
import { findPrecedent } from "./history/precedent.js";
import { findNamedDefinitions, findNamedLines, findNamedPaths } from "./match/named-code.js";
import { Reader } from "./match/reader.js";
import { findAbsentNames } from "./query/absent-names.js";
import type { Query } from "./query/parse-query.js";
import { resolveQuery } from "./query/resolve-query.js";
import { isWeak } from "./rank/confidence.js";
import { findMatchingDefinitions } from "./rank/matching-definitions.js";
import { type RankedFile, rankFiles } from "./rank/rank-files.js";
import { matchSpans, rankSpans } from "./rank/rank-spans.js";
import { createRankingContext } from "./rank/ranking-context.js";
import { explainHit } from "./rank/reasons.js";
import type { Corpus } from "./store/corpus.js";
import { termsOfWord } from "./terms/terms.js";

const ADDING_TERMS = ["add", "integrate", "support", "sync", "connect"].flatMap(termsOfWord);

interface Sources {
  readonly view: IndexView;
  readonly corpus: Corpus;
  readonly commits: CommitIndex;
}

export async function search(
  text: string,
  { limit = 10, within = ".", explain = true, readFile, exclude }: SearchOptions,
  { view, corpus, commits }: Sources,
): Promise<Search> {
  const { importsOf, definitionsOf, readText } = view;
  const query = resolveQuery(corpus, text);
  const asked = createRankingContext(corpus, query, within);
  const reader = new Reader(corpus, query);
  const context = {
    ...asked,
    exactGroups: await findExactGroups(asked, reader, { importsOf, readText, exclude }),
  };
  const { ranked, listRest, leads, breadth } = await rankFiles(context, {
    reader,
    commits,
    importsOf,
    definitionsOf,
  });
  const rest = ranked.length < limit ? listRest().slice(0, limit - ranked.length) : [];
  const leaveUnranked = (file: number): RankedFile => ({ file, likelihood: 0, signals: [] });
  const getPath = ({ file }: RankedFile) => corpus.files[file]?.path ?? "";

  const reasonSources = { context, reader, leads, readFile, importsOf };
  const isWeakMatch = isWeak(context, reader, ranked);
  // For "Add Stripe billing", a file that only has "add" comes no nearer than any other.
  const subjectHolders = isWeakMatch && query.addition ? listHoldersOfSubject(corpus, query) : undefined;
  const found = [...ranked, ...rest.map(leaveUnranked)].filter(
    ({ file }) => subjectHolders?.has(file) ?? true,
  );
  const hits: Hit[] = [];
  for (const hit of found.slice(0, limit)) {
    hits.push({
      path: getPath(hit),
      score: hit.likelihood,
      reasons: explain ? await explainHit(reasonSources, hit) : [],
      definitions: explain ? findMatchingDefinitions(reader, hit.file) : [],
      signals: hit.signals,
    });
  }

  let absentNames: Promise<string[]> | undefined;
  function listAbsentNames(): Promise<string[]> {
    absentNames ??= findAbsentNames(corpus, query, view);
    return absentNames;
  }

  return {
    hits,
    tests: ranked.filter(({ file }) => corpus.files[file]?.role === "test").map(getPath),
    exactMatches: listExactMatches(context.exactGroups),
    listNamedPaths: () => findNamedPaths(context),
    listNamedLines: () => findNamedLines(context),
    listNamedDefinitions: () => [
      ...findNamedDefinitions(context),
      ...findReadingConstants(context, definitionsOf),
    ],
    listFieldOwners: () => findFieldOwners(context, text),
    listAbsentNames,
    breadth,
    isAddition: query.addition !== undefined || ADDING_TERMS.some((term) => query.title.has(term)),
    isWeak: isWeakMatch,
    rankSpans: (path, spans) => rankSpans({ context, reader, explain }, corpus.fileAt(path), spans),
    matchSpans: (path, spans) => matchSpans(reader, corpus.fileAt(path), spans),
    explain(path, content) {
      const hit = ranked.find((each) => getPath(each) === path) ?? leaveUnranked(corpus.fileAt(path));
      return explainHit({ ...reasonSources, readFile: async () => content }, hit);
    },
    listChangedWith: memoize((path) => listChangedWith(corpus, commits, path)),
    findPrecedent: () => findPrecedent(context, commits, ranked),
    async findFamily() {
      if (!query.addition) return undefined;
      const { findFamily } = await import("./additions/family.js");
      return findFamily(context, { commits, readText, absentNames: await listAbsentNames() });
    },
  };
}

function listHoldersOfSubject(corpus: Corpus, query: Query): Set<number> {
  const holders = new Set<number>();
  for (const term of [...query.text.keys()].filter((each) => each !== "add")) {
    for (const file of corpus.listFilesWith(term)) holders.add(file);
    corpus.visitPaths(term, (file) => holders.add(file));
  }
  return holders;
}
