import type { CodeSearch, ProjectView } from "../contract.js";
import { isRunnable } from "./is-runnable.js";
import type { RelevantFile } from "./relevant-files.js";

const TESTS_READ = 10;
const LINES_PER_TEST = 30;

/** Single tests, best first. A file is judged by its best test, since the right one often lies in a very long file. */
export function matchTests(view: ProjectView, search: CodeSearch, focus: readonly RelevantFile[]) {
  const bestCode = Math.max(
    ...focus.flatMap(({ path, chunks }) => matchSpans(search, path, chunks.slice(0, 1))),
    Number.MIN_VALUE,
  );
  return search.tests
    .filter((path) => isRunnable(view, path))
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
