import type { NodeStep, PlanNode, PlanTask } from "../contract.js";
import { forgetProof, removeNodes } from "../steps/reopen.js";
import { isDelivered, listNodeDiffs } from "../task/history.js";
import { getDiff, getNode, listSubtree } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { removeFrom, revise, type Working, workingNode } from "../task/revise.js";

/** Takes a node and all below it out of the plan. A parent that is left empty goes too, unless it is the root. */
export function dropNode(task: PlanTask, step: NodeStep): PlanTask {
  return revise(task, step, (working) => removeNode(working, step.nodeId));
}

export function removeNode(task: Working, nodeId: string): void {
  const node = getNode(task, nodeId);
  if (node.parentId === null)
    throw refuse("PLAN_NODE_INVALID", "The root can't be dropped.", "Reopen it, or start another plan.");
  if (node.earlierDiffIds?.length && !isDelivered(getDiff(task, node))) {
    dropFurtherPatch(task, nodeId);
    return;
  }
  assertUndelivered(task, node);

  const parent = workingNode(task, node.parentId);
  removeNodes(task, listSubtree(task, nodeId), parent.id);
  parent.childIds = parent.childIds.filter((id) => id !== nodeId);
  // A file's tests are recorded on the file, and not on its hunks.
  if (node.kind === "hunk") forgetProof(task, parent.id);
  if (parent.childIds.length > 0) return;
  if (parent.parentId === null) parent.status = "collapsed";
  else removeNode(task, parent.id);
}

/** The change would stay in the files, and a commit of the plan would leave it out. */
function assertUndelivered(task: PlanTask, { id }: PlanNode): void {
  const delivered = listSubtree(task, id)
    .flatMap((node) => listNodeDiffs(task, node))
    .find(isDelivered);
  if (!delivered) return;
  throw refuse(
    "PLAN_NODE_INVALID",
    `Node ${id} can't be dropped: the patch of ${delivered.path} is ${delivered.state}.`,
    "Have the node amended, so that a further patch takes the change out.",
  );
}

/** What is in the file already stays in the plan. */
function dropFurtherPatch(task: Working, nodeId: string): void {
  const node = workingNode(task, nodeId);
  removeFrom(task.diffs, ({ id }) => id === node.diffId);
  node.diffId = node.earlierDiffIds?.pop();
  node.path = getDiff(task, node)?.path ?? node.path;
  node.status = "ready";
}
