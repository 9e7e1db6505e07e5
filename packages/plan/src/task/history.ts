// A node whose patch is applied may get a further one. Its earlier patches stay, to be committed.

import type { PlanDiff, PlanNode, PlanTask } from "../contract.js";
import { getDiff, listSubtree } from "./read.js";

/** Oldest first, and its present one last. */
export function listNodeDiffs(task: PlanTask, { earlierDiffIds = [], diffId }: PlanNode): PlanDiff[] {
  return [...earlierDiffIds, diffId ?? ""].flatMap((id) => task.diffs[id] ?? []);
}

/** Applied or committed. */
export const isDelivered = (diff: PlanDiff | undefined) => diff !== undefined && diff.state !== "drafted";

/** Where a node's file is now, which a rename that was applied has changed. */
export function getPresentPath(task: PlanTask, node: PlanNode): string {
  const diff = getDiff(task, node);
  return (isDelivered(diff) && diff?.to) || node.path;
}

export function findFileNode(task: PlanTask, path: string): PlanNode | undefined {
  return listSubtree(task).find((node) => node.kind === "file" && getPresentPath(task, node) === path);
}

const readIdNumber = ({ id }: PlanDiff) => Number(id.slice(1));

/**
 * Groups diffs by their file, through any rename, and each file's into the rounds in which they were made.
 * A round has at most one diff of a node, and a later round builds on the one before.
 */
export function groupIntoRounds(diffs: readonly PlanDiff[]): [PlanDiff, ...PlanDiff[]][][] {
  const firstPaths = new Map<string, string>();
  const files = new Map<string, [PlanDiff, ...PlanDiff[]][]>();
  for (const diff of diffs.toSorted((left, right) => readIdNumber(left) - readIdNumber(right))) {
    const path = firstPaths.get(diff.nodeId) ?? diff.path;
    firstPaths.set(diff.nodeId, path);
    const rounds = files.get(path) ?? [];
    files.set(path, rounds);
    const last = rounds.at(-1);
    if (last?.every(({ nodeId }) => nodeId !== diff.nodeId)) last.push(diff);
    else rounds.push([diff]);
  }
  return [...files.values()];
}
