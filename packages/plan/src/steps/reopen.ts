import type { NodeStep, PlanTask, Step } from "../contract.js";
import { LIMITS } from "../task/limits.js";
import { getCandidate, listSubtree, liveCandidates } from "../task/read.js";
import { checked, refuse } from "../task/refuse.js";
import { removeFrom, revise, type Working, workingNode } from "../task/revise.js";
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
  const below = new Set(
    listSubtree(task, id)
      .slice(1)
      .map((node) => node.id),
  );
  removeFrom(task.nodes, (node) => below.has(node.id));
  removeFrom(task.candidates, ({ nodeId, status }) => below.has(nodeId) && status !== "rejected");
  removeFrom(
    task.constraints,
    ({ nodeId, source }) => below.has(nodeId) || (nodeId === id && source === "selection"),
  );
  removeFrom(task.obligations, ({ nodeId }) => below.has(nodeId));
  removeFrom(task.diffs, ({ nodeId }) => below.has(nodeId) || nodeId === id);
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
  Object.assign(node, { childIds: [], status: live.length > 0 ? "domain" : "unresolved" });
}

/** What was proven of one patch says nothing of the next. */
export function forgetProof(task: Working, nodeId: string): void {
  for (const obligation of Object.values(task.obligations).filter((each) => each.nodeId === nodeId)) {
    obligation.status = "open";
    delete obligation.output;
  }
}
