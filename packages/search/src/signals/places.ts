import { nameOf } from "@gromit/text";
import { noScores, raise, type Scope, type Scores } from "../rank/scope.js";
import type { Corpus } from "../store/corpus.js";
import { stemOf } from "../terms/terms.js";
import { definersOf } from "./words.js";

/** A name shared by more files than this points at none of them. */
const MAX_NAMESAKES = 4;
/** Folders that an installed package's paths lack. */
const SOURCE_ROOT = /^(?:src|lib)$/;
const TEST_MARKS = /^test_|(?:[._](?:test|spec)|Test|Spec)s?$/g;

/** The files that a query points at: by a path, a module, a test of theirs, or a frame of a trace. */
export function placeSignals(
  scope: Scope,
): Record<"named" | "innermostFrame" | "outermostFrame" | "frames", Scores> {
  const { corpus, query, wanted } = scope;
  const [innermostFrame, outermostFrame, frames] = [noScores(scope), noScores(scope), noScores(scope)];
  const traced = query.frames.map(({ path }) => filesAt(corpus, path).filter((file) => wanted[file]));
  const steps = traced.filter((files) => files.length > 0);
  for (const file of steps[0] ?? []) innermostFrame[file] = 1;
  // Someone who writes a report has usually found the innermost frame innocent.
  for (const file of (query.isOutput ? steps[0] : steps.at(-1)) ?? []) outermostFrame[file] = 1;
  for (const [depth, file] of [...new Set(steps.flat())].entries()) frames[file] = 1 / (1 + depth / 2);
  return { named: namedFiles(scope), innermostFrame, outermostFrame, frames };
}

function namedFiles(scope: Scope): Scores {
  const { corpus, query, wanted } = scope;
  const scores = noScores(scope);
  function share(files: readonly number[], weight = 1): void {
    if (files.length <= MAX_NAMESAKES) for (const file of files) raise(scores, file, weight / files.length);
  }
  const isWanted = (file: number) => wanted[file] === 1;

  const mentioned = query.paths.map(({ path }) => filesAt(corpus, path));
  const sources = new Set(mentioned.flat().filter(isWanted)).size;
  for (const files of mentioned) share(files, 1 / Math.sqrt(sources || 1));
  for (const chain of query.chains) share(filesOfModule(corpus, chain), 0.3);

  const tests = [...mentioned, ...query.frames.map(({ path }) => filesAt(corpus, path))]
    .flat()
    .map((file) => corpus.files[file])
    .filter((file) => file?.role === "test");
  for (const test of tests) {
    const subject = stemOf(test?.path ?? "").replace(TEST_MARKS, "");
    share(corpus.filesNamed(subject).filter(isWanted), query.isOutput ? 2 : 0.5);
  }

  if (query.symbol) {
    const [name = "", owner] = query.symbol.toReversed();
    const definers = definersOf(corpus, name).filter(isWanted);
    const owners = owner === undefined ? [] : definersOf(corpus, owner);
    const both = definers.filter((file) => owners.includes(file));
    share(both.length > 0 ? both : definers, 2);
  }
  return scores;
}

/** The files whose path ends most like this one, which may be absolute, or from an installed copy. */
export function filesAt(corpus: Corpus, path: string): number[] {
  const given = path.split("/").reverse();
  const alike = corpus.filesNamed(nameOf(path)).map((file) => {
    const own = (corpus.files[file]?.path ?? "").split("/").reverse();
    const differs = own.findIndex((part, at) => part !== given[at]);
    if (differs === -1) return { file, depth: own.length + 0.5 };
    // Another package's `utils.py` isn't ours.
    const isForeign = differs === 1 && given.length > 1 && !SOURCE_ROOT.test(own[1] ?? "");
    return { file, depth: isForeign ? 0 : differs };
  });
  const deepest = alike.reduce((most, { depth }) => Math.max(most, depth), 1);
  const files = alike.filter(({ depth }) => depth === deepest).map(({ file }) => file);
  return files.length > MAX_NAMESAKES ? [] : files;
}

/** The file for the longest start of a chain such as `db.models.fields.Field`. */
function filesOfModule(corpus: Corpus, chain: readonly string[]): number[] {
  for (let length = chain.length; length >= 2; length--) {
    const ending = `/${chain.slice(0, length).join("/")}`;
    const files = corpus
      .filesNamed(chain[length - 1] ?? "")
      .filter((file) => `/${corpus.files[file]?.path}`.replace(/\.\w+$|\/src(?=\/)/g, "").endsWith(ending));
    if (files.length > 0) return files;
  }
  return [];
}
