import { inlineCode } from "@gromit/text";
import type { CodeSearch, ProjectView } from "../contract.js";
import type { RelevantFile } from "./relevant-files.js";

export interface ChosenTest {
  readonly path: string;
  /** Markdown that follows its path. */
  readonly why: string;
}

const MAX_TESTS = 4;
const MIN_SHARE = 0.3;
const TESTS_READ = 10;
const LINES_PER_TEST = 30;
/** A test is tied to the task by words alone if it scores this share of what the best code does. */
const MIN_WORDS_SHARE = 0.45;
/** That of a test which is named after a file. */
export const NAMESAKE_STRENGTH = 0.8;
const MIN_STRENGTH_ACROSS_PACKAGES = 0.3;
const WORDS_ONLY_STRENGTH = 0.4;

/** The tests for some files, and the named files that only their package's whole command can prove. */
export function chooseProof(
  view: ProjectView,
  search: CodeSearch,
  { focus, areNamed }: { focus: readonly RelevantFile[]; areNamed: boolean },
): { tests: ChosenTest[]; unproven: string[] } {
  const tests = chooseTests(view, search, focus, { areNamed });
  // That a test shares some words with a migration says little of whether it runs it.
  const languages = tests.map(({ path }) => view.file(path)?.language);
  const isUnproven = ({ path }: RelevantFile) =>
    view.testsFor(path).length === 0 && !languages.includes(view.file(path)?.language);
  const unproven = areNamed ? focus.filter(isUnproven).map(({ path }) => path) : [];
  return { tests: unproven.length === focus.length ? [] : tests, unproven };
}

/** The tests that cover the likeliest files, by name or import, and the one that best matches the task's words. */
function chooseTests(
  view: ProjectView,
  search: CodeSearch,
  focus: readonly RelevantFile[],
  { areNamed }: { areNamed: boolean },
): ChosenTest[] {
  // Another package's test, such as one from end to end, is too much to run for a loose tie.
  const isWorthRunning = (test: { path: string; strength: number }, path: string) =>
    test.strength >= MIN_STRENGTH_ACROSS_PACKAGES || (view.isSamePackage?.(test.path, path) ?? true);
  const covering = focus.flatMap((file) =>
    view
      .testsFor(file.path)
      .filter((test) => isWorthRunning(test, file.path))
      .map((test) => ({
        path: test.path,
        why: describeTie(test, file.path),
        worth: file.weight * test.strength,
      })),
  );

  // Tests that go through a package's public face import none of its files by name.
  const matches = focus.some(({ role }) => role === "source") ? matchTests(view, search, focus) : [];
  // Where the user names the files and each has a test of its own, words add only a guess.
  const isSettled =
    areNamed && focus.every(({ path }) => (view.testsFor(path)[0]?.strength ?? 0) >= NAMESAKE_STRENGTH);
  const byWords = (isSettled ? [] : matches)
    // Another package's test may share words with the task, but can't prove a change to these files.
    .filter(({ path }) => focus.some((file) => view.isSamePackage?.(path, file.path) ?? true))
    .slice(0, 1)
    .filter(({ share }) => share >= MIN_WORDS_SHARE)
    .map(({ path, name }) => ({
      path,
      why: `uses the task's words${name ? `, in ${inlineCode(name)}` : ""}`,
      worth: WORDS_ONLY_STRENGTH,
    }));
  const getRelevance = (path: string) =>
    (matches.find((match) => match.path === path)?.share ?? 0) / (matches[0]?.share || 1);

  const ranked = [...covering, ...byWords]
    .map((test) => ({ ...test, worth: test.worth * (0.5 + getRelevance(test.path)) }))
    .sort((left, right) => right.worth - left.worth);
  // Many tests may have the same loose tie to a file. Two of them say as much as ten.
  const addsSomething = (test: ChosenTest) =>
    ranked.find(({ path }) => path === test.path) === test &&
    ranked
      .filter(({ why }) => why === test.why)
      .slice(0, 2)
      .some((each) => each === test);
  return ranked
    .filter((test) => test.worth >= (ranked[0]?.worth ?? 0) * MIN_SHARE && addsSomething(test))
    .slice(0, MAX_TESTS);
}

/** A test's reason, with the file that it covers in the place of "it". */
export function describeTie({ path, reason }: { path: string; reason: string }, file: string): string {
  return path === file
    ? reason
    : reason.replace(/\bit(s)?\b/, (_, owns) => `${inlineCode(file)}${owns ? "'s" : ""}`);
}

/** Single tests, best first. A file is judged by its best test, since the right one often lies in a very long file. */
function matchTests(view: ProjectView, search: CodeSearch, focus: readonly RelevantFile[]) {
  const bestCode = Math.max(
    ...focus.flatMap(({ path, chunks }) => matchSpans(search, path, chunks.slice(0, 1))),
    Number.MIN_VALUE,
  );
  return search.tests
    .filter((path) => view.testsFor(path)[0]?.path === path)
    .slice(0, TESTS_READ)
    .flatMap((path) => {
      const tests = listTestRanges(view, path);
      return matchSpans(search, path, tests).map((match, at) => ({
        path,
        name: tests[at]?.name,
        share: Math.min(match / bestCode, 100),
      }));
    })
    .sort((left, right) => right.share - left.share);
}

function matchSpans(search: CodeSearch, path: string, spans: readonly { start: number; end: number }[]) {
  return search.matchSpans?.(path, spans) ?? search.rankSpans(path, spans).map(({ match }) => match);
}

/** A file's functions. Tests that are only calls, as JavaScript's are, are taken a few lines at a time. */
function listTestRanges(view: ProjectView, path: string): { start: number; end: number; name?: string }[] {
  const tests = view
    .definitionsOf(path)
    .filter(({ kind }) => kind === "function" || kind === "method")
    .map(({ name, start_line, end_line }) => ({ name, start: start_line, end: end_line }));
  const lines = view.file(path)?.lines ?? 0;
  if (2 * tests.reduce((sum, { start, end }) => sum + end - start + 1, 0) >= lines) return tests;
  return Array.from({ length: Math.ceil(lines / LINES_PER_TEST) }, (_, at) => ({
    start: at * LINES_PER_TEST + 1,
    end: (at + 1) * LINES_PER_TEST,
  }));
}
