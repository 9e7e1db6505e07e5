import { isGromitError } from "@gromit/errors";
import { isWithin } from "@gromit/text";
import type { Host, LineRange, PlanDiff, PlanTask, Step } from "../contract.js";
import { forgetProof } from "../steps/reopen.js";
import { plainPath } from "../task/paths.js";
import { diffOf, subtreeOf } from "../task/read.js";
import { begin, finish, revise, workingNode } from "../task/revise.js";
import { bind, hashOfFile, rebase } from "./bind.js";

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

  for (const node of subtreeOf(working, step.nodeId)) {
    const diff = diffOf(working, node);
    if (!diff || diff.state === "committed") continue;
    const text = await read(diff.path);
    const target = diff.to ? await read(diff.to) : text;

    const isWritten =
      target !== null && hashOfFile(target) === diff.resultHash && !(diff.to && text !== undefined);
    const isUndone =
      text !== null && hashOfFile(text) === diff.basisHash && !(diff.to && target !== undefined);
    if (isWritten || (diff.state === "applied" && !isUndone)) {
      Object.assign(diff, { state: "applied" });
      Object.assign(node, { status: "ready" });
      continue;
    }
    const change = text === null || (diff.to && target !== undefined) ? undefined : rebase(diff, text);
    Object.assign(diff, { state: "drafted" }, change && bind(change, source));
    Object.assign(node, { status: change ? "ready" : "stale" });
    if (!isUndone) forgetProof(working, node.id);
  }
  return finish(task, working);
}
