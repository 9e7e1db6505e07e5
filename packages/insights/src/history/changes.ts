import type { Change } from "@gromit/graph/contract";
import { matchAny, matchInOrder } from "@gromit/text/internal";

/** A commit that touches more files is a sweep, and says nothing about any one of them. */
const MAX_FILES = 30;
const MECHANICAL = matchAny(
  [
    /^(?:style|fmt|format)\b/,
    /\b(?:re-?format\w*|whitespace|(?:copyright|licen[cs]e) (?:year|header)s?)\b/,
    matchInOrder([
      /\b(?:run|ran|apply|applied) /,
      /black|prettier|gofmt|rustfmt|clang-format|ruff|spotless/,
      /\b/,
    ]),
  ],
  "i",
);

/** The commits that count as churn: not sweeps, reformatting, or those in `ignored`. */
export function meaningfulCommits<T extends Change>(
  history: readonly T[],
  ignored: ReadonlySet<string> = new Set(),
): T[] {
  return history.filter(
    ({ sha, subject, paths }) => paths.length <= MAX_FILES && !MECHANICAL.test(subject) && !ignored.has(sha),
  );
}

/** How many commits touched each path. */
export function countChanges(commits: readonly Pick<Change, "paths">[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { paths } of commits) for (const path of paths) counts.set(path, (counts.get(path) ?? 0) + 1);
  return counts;
}
