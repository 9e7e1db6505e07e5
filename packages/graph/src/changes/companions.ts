import { compareText, indexBy } from "@gromit/text/internal";
import type { Change, Companion, CompanionIndex } from "../contract.js";

/** Two files go together if they shared this many commits, and this share of the first one's. */
const TOGETHER = { commits: 3, share: 0.3 };
/** In a larger commit, files meet by chance. */
const MAX_FILES_TOGETHER = 10;

/** The files that usually change with one, most often first. Some may no longer exist. */
export function findCompanions(path: string, commits: readonly Pick<Change, "paths">[]): Companion[] {
  const own = commits.filter(({ paths }) => paths.length <= MAX_FILES_TOGETHER && paths.includes(path));
  const counts = new Map<string, number>();
  for (const { paths } of own) for (const other of paths) counts.set(other, (counts.get(other) ?? 0) + 1);

  const least = Math.max(TOGETHER.commits, own.length * TOGETHER.share);
  return [...counts]
    .filter(([other, together]) => other !== path && together >= least)
    .map(([other, together]) => ({ path: other, together, of: own.length }))
    .sort((left, right) => right.together - left.together || compareText(left.path, right.path));
}

/** The companions of every file that has any. Few have, so this is far smaller than the commits. */
export function indexCompanions(commits: readonly Pick<Change, "paths">[]): CompanionIndex {
  const small = commits.filter(({ paths }) => paths.length <= MAX_FILES_TOGETHER);
  return [...indexBy(small, ({ paths }) => paths)]
    .map(([path, own]) => [path, findCompanions(path, own)] as const)
    .filter(([, companions]) => companions.length > 0);
}
