import type { NodeStep, PlanNode, PlanTask, Step } from "../contract.js";
import { getPresentPath } from "../task/history.js";
import { LIMITS } from "../task/limits.js";
import { getCandidate, getNode, listSubtree, liveCandidates } from "../task/read.js";
import { checked, refuse } from "../task/refuse.js";
import { addConstraint, removeFrom, revise, type Working, workingNode } from "../task/revise.js";
import { words } from "../task/schemas.js";
import { assertRoom } from "./domain.js";

/** Undoes a node's choice, its patch and all below it. Rejections stay, and so do the user's constraints on it. */
export function reopenNode(task: PlanTask, step: NodeStep): PlanTask {
  return revise(task, step, (working) => reopen(working, step.nodeId));
}

/** Rejecting the selected candidate reopens its node. */
export function rejectCandidate(
  task: PlanTask,
  step: NodeStep & { readonly candidateId: string; readonly reason?: string },
): PlanTask {
  return revise(task, step, (working) => {
    const node = workingNode(working, step.nodeId);
    const candidate = getCandidate(working, step.candidateId, node.id);
    const wasUndecided = candidate.status === "selected" || node.status === "domain";
    const reason = checked(words, step.reason || "The user rejected it.", "reason");
    Object.assign(candidate, { status: "rejected", reason });
    if (wasUndecided) reopen(working, node.id);
  });
}

export function reviveCandidate(task: PlanTask, step: Step & { readonly candidateId: string }): PlanTask {
  return revise(task, step, (working) => {
    const { id, nodeId, status } = getCandidate(working, step.candidateId);
    if (status !== "rejected")
      throw refuse("PLAN_CANDIDATE_INVALID", `${id} is not rejected.`, "Nothing is needed.");
    if (!Object.hasOwn(working.nodes, nodeId))
      return removeFrom(working.candidates, (each) => each.id === id);

    const node = workingNode(working, nodeId);
    assertRoom(working, node);
    Object.assign(getCandidate(working, id), {
      status: "eliminated",
      reason: "It was revived after the choice.",
    });
    if (node.status === "unresolved") node.challengesLeft = LIMITS.challenges;
    if (node.status === "unresolved" || node.status === "domain") reopen(working, nodeId);
  });
}

function reopen(task: Working, id: string): void {
  const below = listSubtree(task, id).slice(1);
  handInstructionsUp(task, below, id);
  removeNodes(task, below, id);
  removeFrom(task.constraints, ({ nodeId, source }) => nodeId === id && source === "selection");
  removeFrom(task.obligations, ({ nodeId, use }) => nodeId === id && use !== undefined);
  const path = getPresentPath(task, getNode(task, id));
  removeFrom(task.diffs, ({ nodeId }) => nodeId === id);
  forgetProof(task, id);

  const node = workingNode(task, id);
  const live = liveCandidates(task, node);
  for (const { reason: _, ...candidate } of live)
    task.candidates[candidate.id] = {
      ...candidate,
      touchedPaths: [...candidate.touchedPaths],
      status: "open",
    };
  delete node.selectedCandidateId;
  delete node.diffId;
  delete node.earlierDiffIds;
  Object.assign(node, { path, childIds: [], status: live.length > 0 ? "domain" : "unresolved" });
}

/** What a request still asks of nodes that are about to go, it asks of whatever is planned in their place. */
function handInstructionsUp(task: Working, doomed: readonly PlanNode[], heirId: string): void {
  for (const waiting of Object.values(task.requests ?? {}).flatMap((request) => request.waiting)) {
    if (!doomed.some(({ id }) => id === waiting.nodeId)) continue;
    waiting.nodeId = heirId;
    addConstraint(task, { nodeId: heirId, text: waiting.instruction, source: "user" });
  }
}

/** With all that belongs to them, but for rejected candidates, and requests, which pass to the heir. */
export function removeNodes(task: Working, doomed: readonly PlanNode[], heirId: string): void {
  const ids = new Set(doomed.map(({ id }) => id));
  const isTheirs = ({ nodeId }: { nodeId: string }) => ids.has(nodeId);
  removeFrom(task.nodes, ({ id }) => ids.has(id));
  removeFrom(task.candidates, (candidate) => isTheirs(candidate) && candidate.status !== "rejected");
  removeFrom(task.constraints, isTheirs);
  removeFrom(task.obligations, isTheirs);
  removeFrom(task.diffs, isTheirs);
  for (const request of Object.values(task.requests ?? {}).filter(isTheirs)) request.nodeId = heirId;
}

/** What was proven of one patch says nothing of the next. */
export function forgetProof(task: Working, nodeId: string): void {
  for (const obligation of Object.values(task.obligations)) {
    if (obligation.nodeId !== nodeId || !obligation.command) continue;
    obligation.status = "open";
    delete obligation.output;
  }
}
