import { compareText } from "@gromit/text";
import type { Change, Companion } from "../contract.js";

/** A commit that touches more files is a sweep, and says nothing about any one of them. */
const MAX_FILES = 30;
const MECHANICAL =
  /^(?:style|fmt|format)\b|\b(?:re-?format\w*|(?:run|ran|apply|applied) (?:black|prettier|gofmt|rustfmt|clang-format|ruff|spotless)|whitespace|(?:copyright|licen[cs]e) (?:year|header)s?)\b/i;

/** Two files go together if they shared this many commits, and this share of the first one's. */
const TOGETHER = { commits: 3, share: 0.3 };
/** In a larger commit, files meet by chance. */
const MAX_FILES_TOGETHER = 10;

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
export function countChanges(commits: readonly Change[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { paths } of commits) for (const path of paths) counts.set(path, (counts.get(path) ?? 0) + 1);
  return counts;
}

/** The files that usually change with one, most often first. Some may no longer exist. */
export function companionsOf(path: string, commits: readonly Change[]): Companion[] {
  const own = commits.filter(({ paths }) => paths.length <= MAX_FILES_TOGETHER && paths.includes(path));
  return [...countChanges(own)]
    .filter(
      ([other, together]) =>
        other !== path && together >= Math.max(TOGETHER.commits, own.length * TOGETHER.share),
    )
    .map(([other, together]) => ({ path: other, together, of: own.length }))
    .sort((left, right) => right.together - left.together || compareText(left.path, right.path));
}
