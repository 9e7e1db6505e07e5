import { matchAny } from "@gromit/text/internal";

/** How test runners and compilers mark a line that tells of a failure. */
const FAILURE = matchAny([
  /\b(?:FAIL(?:ED|URES?)?|ERRORS?|[Ff]ail(?:ed|ing|ures?)|[Pp]anic(?:ked)?|[Ff]atal|Traceback)\b/,
  /(?:Error|Exception)\b/,
  /\berror(?::|\[| TS\d| [A-Z]+\d)/,
  /^\s*(?:not ok\b|[✗✖×✕●❯]|E {3}|\d+\) )/,
  /^\S+\.\w+:\d+:\d+: (?!warning|note)/,
]);
/** A passing test may have any word in its name. */
const SUCCESS = matchAny([
  /^\s*(?:ok\b|[✓✔√]|--- PASS|=== RUN|PASS\b|# Subtest)/,
  /(?:\bPASSED\b|\.\.\. ok$)/,
]);
/** A runner's count of what failed. Its other figures change with every test that is added. */
const FAILED_COUNT = /(\d+) (?:failed|failing|failures?|errors?)\b|\b(?:fail(?:ures)?|errors)[ =:]+(\d+)/gi;

export const isFailureLine = (line: string) => FAILURE.test(line) && !SUCCESS.test(line);

/** What stays the same of a line from one run to the next: not its times, addresses, folders or line numbers. */
function toComparable(line: string): string {
  const counts = [...line.matchAll(FAILED_COUNT)].map(([, before, after]) => before ?? after);
  if (counts.length > 0) return counts.every((count) => count === "0") ? "" : "counts";
  return line
    .replace(/(?<![\w.])(?:file:\/\/|[A-Z]:)?(?:[\\/][^\s\\/:'"()]+)+[\\/]/g, "")
    .replace(/0x[\da-f]+|(?<![\w[])\d+(?:\.\d+)? ?(?:m?s\b)?/gi, "")
    .replace(/[\s=_()-]+/g, " ")
    .trim();
}

/** The lines that tell of a failure in one output, and that the other doesn't have as often. */
export function listNewFailures({ before, after }: { before: string; after: string }): string[] {
  const listFailures = (output: string) => output.split("\n").filter(isFailureLine);
  const known = new Map<string, number>();
  for (const key of listFailures(before).map(toComparable)) known.set(key, (known.get(key) ?? 0) + 1);

  const isWorse = countFailed(after) > countFailed(before);
  return listFailures(after).filter((line) => {
    const key = toComparable(line);
    if (key === "" || key === "counts") return key === "counts" && isWorse;
    const left = known.get(key) ?? 0;
    known.set(key, left - 1);
    return left <= 0;
  });
}

function countFailed(output: string): number {
  return [...output.matchAll(FAILED_COUNT)].reduce(
    (sum, [, before, after]) => sum + Number(before ?? after),
    0,
  );
}
