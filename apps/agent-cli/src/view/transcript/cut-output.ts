import { matchAny } from "@gromit/text/internal";

/** The lines that state an error, as compilers, runtimes and test runners write them. */
const STATED_ERROR = matchAny([
  /(?:Error|Exception)(?: \[\w+\])?(?::|$)/,
  /\b(?:error|ERROR)(?:\[\w+\]| [A-Z]+\d+)?:/,
  /\b(?:panic|fatal|FATAL):|panicked at/,
  /^E {3}/,
]);
/** In a command that failed, these are the next best. */
const FAILED_TEST = /\b(?:FAIL|FAILED|ERR|not ok)\b|[✗✖×✘]/;
const ERROR_WORD = /\b(?:error|failed|cannot|denied)\b/i;
const PASSED_TEST = /^\s*(?:[✓✔√]|ok\b|PASS\b)/;
/** A stated error and the lines after it, which often say what was expected, and where. */
const ERROR_LINES = 4;
/** Only so much of a line is searched. */
const SEARCHED_LENGTH = 500;

/** A line that is kept, or how many are left out at that place. */
export type CutLine = string | { readonly omitted: number };

/** Keeps the last lines of an output, and its first error wherever that is. */
export function cutOutput(
  lines: readonly string[],
  { most, failed }: { most: number; failed?: boolean },
): CutLine[] {
  const tailStart = Math.max(0, lines.length - most);
  const error = findError(lines, failed);
  const isKept = (index: number) =>
    index >= tailStart || (error !== undefined && index >= error && index < error + ERROR_LINES);

  const cut: CutLine[] = [];
  let gapStart = 0;
  for (const [index, line] of lines.entries()) {
    if (!isKept(index)) continue;
    const gap = lines.slice(gapStart, index);
    // A note takes as much room as one line does.
    cut.push(...(gap.length > 1 ? [{ omitted: gap.length }] : gap), line);
    gapStart = index + 1;
  }
  return cut;
}

function findError(lines: readonly string[], failed?: boolean): number | undefined {
  // A pipe into `tail` hides a failure from the exit code, so a stated error counts without one.
  for (const pattern of failed ? [STATED_ERROR, FAILED_TEST, ERROR_WORD] : [STATED_ERROR]) {
    const index = lines.findIndex((line) => {
      const start = line.slice(0, SEARCHED_LENGTH);
      return pattern.test(start) && !PASSED_TEST.test(start);
    });
    if (index !== -1) return index;
  }
  return undefined;
}
