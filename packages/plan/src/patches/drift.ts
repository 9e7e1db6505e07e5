import { isGromitError } from "@gromit/errors";
import { isWithin } from "@gromit/text/internal";
import type { Host, LineRange, PlanDiff, PlanTask, Step } from "../contract.js";
import { forgetProof } from "../steps/reopen.js";
import { plainPath } from "../task/paths.js";
import { getDiff, listSubtree } from "../task/read.js";
import { begin, finish, revise, workingNode } from "../task/revise.js";
import { isUndone } from "./applied.js";
import { bind, matchesHash, rebase } from "./bind.js";
import { joinUndonePatches } from "./undone.js";

/** For a host that knows what changed. Without ranges, every patch at or below the path goes stale. */
export function markStale(
  task: PlanTask,
  step: Step & { readonly path: string; readonly ranges?: readonly LineRange[] },
): PlanTask {
  return revise(task, step, (working) => {
    const changed = plainPath(step.path);
    const isTouched = ({ action, ranges }: PlanDiff) =>
      !step.ranges ||
      action !== "modify" ||
      ranges.some(([start, end]) => step.ranges?.some(([from, to]) => from <= end && start <= to));
    for (const diff of Object.values(task.diffs)) {
      if (diff.state === "drafted" && isWithin(diff.path, changed) && isTouched(diff))
        workingNode(working, diff.nodeId).status = "stale";
    }
  });
}

/** Checks each patch of a subtree against its file. One whose lines only moved is rebased. */
export async function refreshPatches(
  task: PlanTask,
  step: Step & { readonly nodeId?: string } = {},
  { source }: Host = {},
): Promise<PlanTask> {
  const working = begin(task, step);
  /** Null for a file that can't be read any more, which no patch fits. */
  const read = async (path: string) =>
    source
      ?.read(path)
      .catch((error) => (isGromitError(error, "FILE_UNREADABLE") ? null : Promise.reject(error)));

  for (const node of listSubtree(working, step.nodeId)) {
    if (node.earlierDiffIds?.length) await joinUndonePatches(working, node.id, { read, source });
    const diff = getDiff(working, node);
    if (!diff || diff.state === "committed") continue;
    const text = await read(diff.path);
    const target = diff.to ? await read(diff.to) : text;

    const isWritten =
      target !== null && matchesHash(target, diff.resultHash) && !(diff.to && text !== undefined);
    // A rename can't be made while its target exists.
    const patchable = diff.to && target !== undefined ? null : text;
    if (isWritten || (diff.state === "applied" && (patchable === null || !isUndone(diff, patchable)))) {
      Object.assign(diff, { state: "applied" });
      Object.assign(node, { status: "ready" });
      continue;
    }
    const change = patchable === null ? undefined : rebase(diff, patchable);
    const bound = change && bind(change, source);
    if (bound?.basisHash !== diff.basisHash || bound.patch !== diff.patch) {
      forgetProof(working, node.id);
      // A file's tests are recorded on the file, and not on its hunks.
      if (node.kind === "hunk" && node.parentId) forgetProof(working, node.parentId);
    }
    Object.assign(diff, { state: "drafted" }, bound);
    Object.assign(node, { status: change ? "ready" : "stale" });
  }
  return finish(task, working);
}
