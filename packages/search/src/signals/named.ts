import { findFilesByModule, findFilesByPath, MAX_NAMESAKES } from "../match/locate.js";
import { createScores, type RankingContext, raise, type Scores } from "../rank/ranking-context.js";
import { getPathStem, splitWord } from "../terms/terms.js";
import { findDefiners } from "./words.js";

/** How surely each way of naming a file means it. A path is 1. */
const SURENESS = {
  /** Most modules in a report are only its example's imports. */
  module: 0.3,
  subjectOfTest: 0.5,
  /** Where the query says nothing else. */
  only: 2.5,
};
/** A task often adds a flag that other commands have already. */
const EXACT_SURENESS = { route: 2.5, text: 2.5, key: 2.5, flag: 1.2, name: 2.5 };
const TEST_MARKS = /^test_|(?:[._](?:test|spec)|Test|Spec)s?$/g;

/** The files that a query names: by a path, a module, a test of theirs, a symbol, or the error that they raised. */
export function scoreNamedFiles(context: RankingContext): Scores {
  const { corpus, query, wanted } = context;
  const scores = createScores(context);
  function share(files: readonly number[], sureness: number): void {
    if (files.length <= MAX_NAMESAKES) for (const file of files) raise(scores, file, sureness / files.length);
  }
  const isWanted = (file: number) => wanted[file] === 1;

  const mentioned = query.paths.map(({ path }) => findFilesByPath(corpus, path));
  const rivals = new Set(mentioned.flat().filter(isWanted)).size;
  // A runner names the test that failed, but the code under it is what has to change.
  for (const files of mentioned)
    share(
      query.isOutput ? files.filter(isWanted) : files,
      query.isShort ? SURENESS.only : 1 / Math.sqrt(rivals || 1),
    );
  for (const chain of query.chains) share(findFilesByModule(corpus, chain), SURENESS.module);

  const traced = query.frames
    .map(({ path }) => findFilesByPath(corpus, path))
    .filter((files) => files.length > 0);
  if (query.isOutput) share(traced[0]?.filter(isWanted) ?? [], SURENESS.only);
  for (const file of new Set([...mentioned, ...traced].flat())) {
    const { path = "", role } = corpus.files[file] ?? {};
    const subjects = role === "test" ? corpus.filesNamed(getPathStem(path).replace(TEST_MARKS, "")) : [];
    share(subjects.filter(isWanted), query.isOutput ? SURENESS.only : SURENESS.subjectOfTest);
  }

  if (query.symbol) share(findSymbolDefiners(context, query.symbol).filter(isWanted), SURENESS.only);
  if (query.role === "config") share(findSpelledOutFiles(context).filter(isWanted), SURENESS.only);
  return scores;
}

/** The files that have a route, a text, a flag or an undefined name of the query. */
export function scoreExactMatches(context: RankingContext): Scores {
  const { query, wanted, exactGroups } = context;
  const scores = createScores(context);
  // A report's error is often raised far from its cause, and its words find that place anyway.
  if (!query.isShort && !query.isOutput) return scores;
  for (const group of exactGroups) {
    const files = new Set(group.map(({ file }) => file).filter((file) => wanted[file]));
    const sureness = EXACT_SURENESS[group[0]?.kind ?? "text"];
    for (const file of files) raise(scores, file, sureness / Math.sqrt(files.size));
  }
  return scores;
}

/** For `Owner.name`, the files that define both, if any does. */
function findSymbolDefiners({ corpus }: RankingContext, symbol: readonly string[]): number[] {
  const [name = "", owner] = symbol.toReversed();
  const definers = findDefiners(corpus, name);
  const owners = owner === undefined ? [] : findDefiners(corpus, owner);
  const both = definers.filter((file) => owners.includes(file));
  return both.length > 0 ? both : definers;
}

/** A tool's settings are in a file named after it. Of the names that the query has whole, the longest counts. */
function findSpelledOutFiles({ corpus, query }: RankingContext): number[] {
  const lengths = new Map<number, number>();
  for (const term of query.title.keys()) {
    corpus.visitPaths(term, (file, _, inName) => {
      if (inName === 0) return;
      const { parts } = splitWord(getPathStem(corpus.files[file]?.path ?? "").replaceAll(".", "_"));
      if (parts.every((part) => query.title.has(part))) lengths.set(file, parts.length);
    });
  }
  const longest = [...lengths.values()].reduce((most, length) => Math.max(most, length), 2);
  const isTool = (file: number) => /(?:^|\/)\.[^/]+$/.test(corpus.files[file]?.path ?? "");
  return [...lengths].filter(([file, length]) => length === longest || isTool(file)).map(([file]) => file);
}
