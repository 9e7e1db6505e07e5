import { posix } from "node:path";
import { folderOf } from "@gromit/text";

interface Runner {
  /** The files that it can be pointed at. Helpers and fixtures are not among them. */
  readonly runs: RegExp;
  /** What to pass it for a test, given the test's path from where the command runs. */
  argument(path: string): string;
}

const JAVASCRIPT: Runner = {
  runs: /[._-](?:test|spec)\.[cm]?[jt]sx?$|(?:^|\/)(?:test|__tests__)\/(?!.*(?:fixture|helper|support|util|setup|mock))[^/]+\.[cm]?[jt]sx?$/i,
  argument: asFile,
};

export const RUNNERS: Readonly<Record<string, Runner>> = {
  vitest: { ...JAVASCRIPT, runs: /\.(?:test|spec)\.[cm]?[jt]sx?$/ },
  jest: JAVASCRIPT,
  mocha: JAVASCRIPT,
  playwright: JAVASCRIPT,
  "node:test": JAVASCRIPT,
  pytest: { runs: /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/, argument: asFile },
  go: { runs: /_test\.go$/, argument: (path) => posix.join(".", folderOf(path)).replace(/^(?!\.$)/, "./") },
};

/** Any other language's file that is named as a test. */
const NAMED_AS_TEST = /(?:Tests?|[._-](?:test|spec)s?)\.(?:java|kt|cs|php|rb|rs|swift|exs|dart|c|cc|cpp)$/;
const FIXTURES = /(?:^|\/)(?:fixtures?|testdata)\//;

export function isRunnableTest(path: string): boolean {
  return (
    !FIXTURES.test(path) &&
    (NAMED_AS_TEST.test(path) || Object.values(RUNNERS).some(({ runs }) => runs.test(path)))
  );
}

/** A name that starts with a dash must not be read as an option. */
function asFile(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}
