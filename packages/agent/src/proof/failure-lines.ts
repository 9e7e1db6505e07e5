import { matchAny } from "@gromit/text/internal";

/** The lines that state an error, as compilers, runtimes and test runners write them. */
const STATED_ERROR = matchAny([
  /(?:Error|Exception)(?: \[\w+\])?(?::|$)/,
  /\b(?:error|ERROR)(?:\[\w+\]| [A-Z]+\d+)?:/,
  /\b(?:panic|fatal|FATAL):|panicked at/,
  /^E {3}/,
  /^\S+\.\w+:\d+:\d+: (?!warning|note)/,
]);
/** How test runners mark a test that failed. */
const FAILED_TEST = matchAny([/\b(?:FAIL|FAILED|ERROR|ERR|not ok)\b/, /^\s*(?:[✗✖×✕✘●❯]|\d+\) )/]);
const FAILURE_WORD = /\b(?:errors?|fail(?:ed|ing|ures?)|cannot|denied|traceback)\b/i;
/** Only so much of a line is searched. */
const SEARCHED_LENGTH = 500;
/** A passing test may have any word in its name. */
const SUCCESS = matchAny([
  /^\s*(?:ok\b|[✓✔√]|--- PASS|=== RUN|PASS\b|# Subtest)/,
  /(?:\bPASSED\b|\.\.\. ok$)/,
]);

function matchesLine(pattern: RegExp, line: string): boolean {
  const start = line.slice(0, SEARCHED_LENGTH);
  return pattern.test(start) && !SUCCESS.test(start);
}

/** `byWordToo` also takes a line that only has a word such as "failed", as many harmless ones do. */
export function isFailureLine(line: string, { byWordToo = true } = {}): boolean {
  return [STATED_ERROR, FAILED_TEST, ...(byWordToo ? [FAILURE_WORD] : [])].some((pattern) =>
    matchesLine(pattern, line),
  );
}

/** The index of the line that best tells what went wrong. */
export function findMainError(lines: readonly string[], { failed = false }): number | undefined {
  // A pipe into `tail` hides a failure from the exit code, so a stated error counts without one.
  for (const pattern of failed ? [STATED_ERROR, FAILED_TEST, FAILURE_WORD] : [STATED_ERROR]) {
    const index = lines.findIndex((line) => matchesLine(pattern, line));
    if (index !== -1) return index;
  }
  return undefined;
}
