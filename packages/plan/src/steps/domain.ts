import * as z from "zod";
import type { Approach, NodeStep, PlanNode, PlanTask, Verdict } from "../contract.js";
import { LIMITS } from "../task/limits.js";
import { assertInside, assertOpen, plainPath } from "../task/paths.js";
import { getCandidate, liveCandidates } from "../task/read.js";
import { checked, refuse } from "../task/refuse.js";
import { addConstraint, removeFrom, revise, takeId, type Working, workingNode } from "../task/revise.js";
import { approachSchema, verdictSchema } from "../task/schemas.js";
import { isSameApproach } from "./likeness.js";

/** Gives a node its candidates, in the place of any that are still open. */
export function proposeDomain(
  task: PlanTask,
  step: NodeStep & { readonly candidates: readonly Approach[] },
): PlanTask {
  return revise(task, step, (working) => {
    const node = workingNode(working, step.nodeId);
    assertUndecided(node);
    const approaches = checked(z.array(approachSchema), step.candidates, "candidates");
    if (approaches.length < 1 || approaches.length > LIMITS.proposed) {
      const message = `A domain starts with 1 to ${LIMITS.proposed} candidates, not ${approaches.length}.`;
      throw refuse("PLAN_CANDIDATE_INVALID", message, "Offer only approaches that really differ.");
    }
    removeFrom(working.candidates, ({ nodeId, status }) => nodeId === node.id && status !== "rejected");
    node.candidateIds = node.candidateIds.filter((id) => id in working.candidates);
    for (const approach of approaches) addCandidate(working, node.id, approach);
    Object.assign(node, { status: "domain", challengesLeft: LIMITS.challenges });
  });
}

export function challengeDomain(task: PlanTask, step: NodeStep & { readonly verdict: Verdict }): PlanTask {
  return revise(task, step, (working) => {
    const node = workingNode(working, step.nodeId);
    const verdict = checked(verdictSchema, step.verdict, "verdict");
    assertDomain(node);
    if (node.challengesLeft === 0 && verdict.kind !== "accept")
      throw refuse(
        "PLAN_NODE_INVALID",
        `The candidates of ${node.id} have been challenged enough.`,
        "Select one.",
      );
    node.challengesLeft = verdict.kind === "accept" ? 0 : node.challengesLeft - 1;

    if (verdict.kind === "missing-candidate") addCandidate(working, node.id, verdict.candidate);
    if (verdict.kind !== "missing-path") return;
    const named = verdict.candidateId ? getCandidate(working, verdict.candidateId, node.id) : undefined;
    for (const candidate of named ? [named] : liveCandidates(working, node)) {
      const touchedPaths = [...candidate.touchedPaths, verdict.path];
      Object.assign(candidate, admitted(working, node, { ...candidate, touchedPaths }));
    }
  });
}

export function selectCandidate(task: PlanTask, step: NodeStep & { readonly candidateId: string }): PlanTask {
  return revise(task, step, (working) => {
    const node = workingNode(working, step.nodeId);
    const chosen = getCandidate(working, step.candidateId, node.id);
    admitted(working, node, chosen);
    assertDomain(node);
    if (node.challengesLeft > 0) {
      const message = `The candidates of ${node.id} are still to be challenged for omissions.`;
      throw refuse(
        "PLAN_NODE_INVALID",
        message,
        "Challenge them. The verdict `accept` says that nothing is missing.",
      );
    }

    const reason = `"${chosen.label}" was selected instead.`;
    for (const each of liveCandidates(working, node))
      Object.assign(each, each === chosen ? { status: "selected" } : { status: "eliminated", reason });
    Object.assign(node, { status: "collapsed", selectedCandidateId: chosen.id });
    const consequences = [
      `Follow the approach "${chosen.label}": ${chosen.rationale}`,
      ...(chosen.touchedPaths.length > 0 ? [`It touches ${chosen.touchedPaths.join(", ")}.`] : []),
    ];
    for (const text of consequences) addConstraint(working, { nodeId: node.id, text, source: "selection" });
  });
}

export function assertUndecided({ id, status }: PlanNode): void {
  if (status !== "unresolved" && status !== "domain")
    throw refuse(
      "PLAN_NODE_INVALID",
      `Node ${id} is ${status}, and takes no new candidates.`,
      "Reopen it first.",
    );
}

function assertDomain({ id, status }: PlanNode): void {
  if (status === "domain") return;
  const remedy = status === "unresolved" ? "Give it candidates first." : "Reopen it first.";
  throw refuse("PLAN_NODE_INVALID", `Node ${id} is ${status}, with no choice to make.`, remedy);
}

/** The approach with its paths in their plain form, if the node may have it. */
export function admitted(task: PlanTask, node: PlanNode, given: Approach): Approach {
  const { label, rationale, touchedPaths } = checked(approachSchema, given, "candidate");
  const approach = { label, rationale, touchedPaths: [...new Set(touchedPaths.map(plainPath))] };
  const rejected = Object.values(task.candidates).find(
    (each) => each.status === "rejected" && isSameApproach(each, approach),
  );
  if (rejected) {
    const message = `"${label}" is the rejected approach "${rejected.label}". ${rejected.reason}`;
    throw refuse("APPROACH_REJECTED", message, `Offer another. Only the user can revive ${rejected.id}.`);
  }
  for (const path of approach.touchedPaths) {
    assertInside(path, node.path);
    assertOpen(task, path, { mayBeFolder: true });
  }
  return approach;
}

function addCandidate(task: Working, nodeId: string, approach: Approach): void {
  const node = workingNode(task, nodeId);
  assertRoom(task, node);
  const { touchedPaths, ...said } = admitted(task, node, approach);
  const id = takeId(task, "c");
  task.candidates[id] = { id, nodeId, ...said, touchedPaths: [...touchedPaths], status: "open" };
  node.candidateIds.push(id);
}

export function assertRoom(task: PlanTask, node: PlanNode): void {
  const most = LIMITS.proposed + LIMITS.challenges;
  if (liveCandidates(task, node).length >= most)
    throw refuse(
      "PLAN_CANDIDATE_INVALID",
      `Node ${node.id} has ${most} candidates already.`,
      "Reject one first.",
    );
}
