import { GromitError } from "@gromit/errors";
import { type Checkout, resolveCommit } from "../git/checkout.js";
import { readCloneExtent } from "../git/clone-extent.js";
import { type Git, requireOutput } from "../git/run-git.js";

/** How `merge-base` exits when it finds none. */
const NO_MERGE_BASE = 1;

/**
 * Where the work left `base`, so that what others have added to it since isn't taken for ours.
 * `tips` are HEAD and the commits being merged into it.
 */
export async function findForkPoint(
  checkout: Checkout,
  base: string,
  tips: readonly string[],
): Promise<string> {
  const commit = await resolveCommit(checkout.git, base);
  const forkPoint = commit && tips.length > 0 && (await findMergeBase(checkout.git, commit, tips));
  if (forkPoint) return forkPoint;

  const isShallow = readCloneExtent(checkout.commonDir).shallowCuts.size > 0;
  if (!commit) {
    const advice = "Give a branch, a tag or a commit, such as main or HEAD~3.";
    throw new GromitError("INVALID_ARGUMENT", `"${base}" names no commit in this repository.`, {
      remedy: isShallow ? `${advice} This clone is shallow, so you may have to fetch it first.` : advice,
    });
  }
  if (isShallow) {
    throw new GromitError(
      "INVALID_ARGUMENT",
      `This shallow clone lacks the commit at which HEAD left "${base}".`,
      {
        remedy: "Run `git fetch --unshallow`, or `git fetch --deepen=100` until it has.",
      },
    );
  }
  throw new GromitError("INVALID_ARGUMENT", `HEAD and "${base}" have no commit in common.`, {
    remedy: "Give the branch that this work started from, or none for uncommitted work.",
  });
}

/** The best common ancestor of a commit and a merge of the others. Null if there is none. */
export async function findMergeBase(
  git: Git,
  commit: string,
  others: readonly string[],
): Promise<string | null> {
  const result = await git(["merge-base", commit, ...others]);
  return result.code === NO_MERGE_BASE ? null : requireOutput(result).trim();
}
