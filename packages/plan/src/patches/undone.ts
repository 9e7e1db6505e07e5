import { changeBetween } from "@gromit/patch/internal";
import type { PlanDiff, RepositorySource } from "../contract.js";
import { listNodeDiffs } from "../task/history.js";
import { type Working, workingNode } from "../task/revise.js";
import { isStillApplied, isUndone, replayDiffs } from "./applied.js";
import { describeChange } from "./bind.js";

/** Null for a file that can't be read. */
type Read = (path: string) => Promise<string | undefined | null>;

/**
 * A further patch is of no use once the one that it builds on has been undone by hand. They are joined into
 * one, which is ready to apply.
 */
export async function joinUndonePatches(
  task: Working,
  nodeId: string,
  { read, source }: { read: Read; source?: RepositorySource },
): Promise<void> {
  const node = workingNode(task, nodeId);
  const diffs = listNodeDiffs(task, node).filter(({ state }) => state !== "committed");
  const undone = await listUndone(diffs, read);
  const [first, last] = [undone[0], undone.at(-1)];
  if (!first || !last) return;

  const before = (await read(first.path)) ?? undefined;
  let after = before;
  for (const diff of undone) {
    after = diff.action === "delete" ? undefined : replayDiffs([diff], after ?? "");
    if (after === undefined && diff.action !== "delete") return;
  }
  const target = last.to ?? last.path;
  const isMoved = target !== first.path && before !== undefined && after !== undefined;
  if (after === before && !isMoved) return;

  const path = before === undefined ? target : first.path;
  const change = changeBetween({ path, ...(isMoved && { to: target }), before, after });
  const joined: PlanDiff = {
    id: last.id,
    nodeId,
    ...describeChange(change, source),
    assumptions: [...new Set(undone.flatMap(({ assumptions }) => assumptions))],
    state: "drafted",
    // With it, the patch is found applied again if the undoing is itself undone, as by `git stash pop`.
    ...(last.state === "applied" && { resultHash: last.resultHash }),
  };
  for (const { id } of undone) delete task.diffs[id];
  Object.assign(task.diffs, { [joined.id]: joined });
  Object.assign(node, { path, earlierDiffIds: node.earlierDiffIds?.filter((id) => id in task.diffs) });
}

/** The oldest earlier diff that is no longer in its file, and all after it. */
async function listUndone(diffs: readonly PlanDiff[], read: Read): Promise<readonly PlanDiff[]> {
  let undone: readonly PlanDiff[] = [];
  for (const [at, diff] of [...diffs.entries()].reverse()) {
    const [text, target] = [await read(diff.path), await read(diff.to ?? diff.path)];
    if (text === null || target === null) break;
    // What is before a diff that is still there may have been taken out by that very diff.
    if (diff.state === "applied" && isStillApplied(diff, target)) break;
    const isBack = isUndone(diff, text) && (diff.to === undefined || target === undefined);
    if (isBack && at < diffs.length - 1) undone = diffs.slice(at);
  }
  return undone;
}
