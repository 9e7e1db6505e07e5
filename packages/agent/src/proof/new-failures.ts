import { matchAny } from "@gromit/text/internal";
import { isFailureLine } from "./failure-lines.js";

/** What an assertion found. A test that failed before may now fail in another way. */
const DETAIL = matchAny(
  [/^\s*(?:left|right|expected|actual|received|got|want)\b/, /^\s*\S+_test\.go:\d+: /, /^\s*[-+] \S/],
  "i",
);
/** A runner's count of what failed. Its other figures change with every test that is added. */
const FAILED_COUNT =
  /\b(\d{1,9}) (?:failed|failing|failures?|errors?)\b|\b(?:fail(?:ures)?|errors)[ =:]{1,3}(\d+)/gi;
const IS_COUNT = /^[\s=#ℹ]*(?:\d|fail \d|tests?\b|test result|FAILED \(|\[\w+\] Tests run)/i;
const MAX_LINE = 500;

/** What differs from one run of the same failure to the next. Any other number may be a value, or in a test's name. */
const VARYING: readonly RegExp[] = [
  // Temporary files, and the folders of any other absolute path.
  /\/(?:tmp|var\/folders)\/[^\s'":)]*/g,
  /(?<![\w./])(?:file:\/\/|[A-Z]:)?[\\/][^\s:'"()]{0,300}[\\/]/g,
  // Line numbers, which an edit moves.
  /(?<=\.\w{1,9})(?::\d+){1,2}|\bline \d+/g,
  // Times, addresses, ids, and a test's place in its run.
  /\b\d[\d.]{0,12} ?[mµn]?s\b|\b\d[\d/-]{0,10}[ T]\d\d:\d\d:[\d.]+|\[ *\d+%\]/g,
  /\b0x[\da-f]+|\b(?=[a-f-]{0,36}\d)(?=[\d-]{0,36}[a-f])[\da-f-]{12,64}\b/gi,
  /(?<=' )\(\d+\)(?= panicked)|(?<=not ok )\d+|^ {0,20}\d+\)/g,
];

function toComparable(line: string): string {
  const steady = VARYING.reduce((text, pattern) => text.replace(pattern, ""), line.slice(0, MAX_LINE));
  // Some runners pad a line to a width.
  return steady.replace(/[\s=_]+/g, " ").trim();
}

const listCounts = (line: string) =>
  IS_COUNT.test(line)
    ? [...line.matchAll(FAILED_COUNT)].map(([, before, after]) => Number(before ?? after))
    : [];

const countFailed = (lines: readonly string[]) =>
  lines.flatMap(listCounts).reduce((sum, count) => sum + count, 0);

/** The lines that tell of a failure in one output, and that the other doesn't have as often. */
export function listNewFailures({ before, after }: { before: string; after: string }): string[] {
  const listFailures = (output: string) =>
    output
      .split("\n")
      .filter(
        (line) => isFailureLine(line) || DETAIL.test(line.slice(0, MAX_LINE)) || listCounts(line).length > 0,
      );
  const [earlier, later] = [listFailures(before), listFailures(after)];
  const known = new Map<string, number>();
  for (const key of earlier.map(toComparable)) known.set(key, (known.get(key) ?? 0) + 1);

  const isWorse = countFailed(later) > countFailed(earlier);
  return later.filter((line) => {
    if (listCounts(line).length > 0) return isWorse;
    const key = toComparable(line);
    const left = known.get(key) ?? 0;
    known.set(key, left - 1);
    return left <= 0;
  });
}
