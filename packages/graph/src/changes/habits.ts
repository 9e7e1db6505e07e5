import type { SharedHistory } from "@gromit/fact/contract";
import { tally } from "@gromit/text/internal";
import type { Change } from "../contract.js";

/** It is told to someone who didn't ask, so it must be strong. In a larger commit, files meet by chance. */
const HABIT = { commits: 3, share: 0.6, maxCommitSize: 20 };
const MAX_FILES = 30;

/** The files that nearly always change with some others. Each is given once, with the changed file that it follows most closely. */
export function findHabits(
  files: readonly string[],
  commits: readonly Pick<Change, "paths">[],
): (SharedHistory & { with: string })[] {
  const small = commits.filter(({ paths }) => paths.length <= HABIT.maxCommitSize);
  const habits = files.slice(0, MAX_FILES).flatMap((file) => {
    const own = small.filter(({ paths }) => paths.includes(file));
    return tally(
      own.flatMap(({ paths }) => paths),
      (path) => path,
    )
      .filter(([, together]) => together >= Math.max(HABIT.commits, own.length * HABIT.share))
      .map(([path, together]) => ({ path, with: file, together, of: own.length }));
  });
  habits.sort((left, right) => right.together / right.of - left.together / left.of);
  return habits.filter(({ path }, at) => habits.findIndex((each) => each.path === path) === at);
}
