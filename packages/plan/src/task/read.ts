import type { Candidate, NodeDetail, PlanDiff, PlanNode, PlanTask, PlanTree } from "../contract.js";
import { refuse } from "./refuse.js";

export function getNode({ nodes }: PlanTask, id: string): PlanNode {
  const node = Object.hasOwn(nodes, id) ? nodes[id] : undefined;
  if (node) return node;
  throw refuse("PLAN_NODE_INVALID", `There is no node "${id}".`, "Take an id from the plan's tree.");
}

export function getCandidate({ candidates }: PlanTask, id: string, nodeId?: string): Candidate {
  const candidate = Object.hasOwn(candidates, id) ? candidates[id] : undefined;
  if (candidate && (nodeId ?? candidate.nodeId) === candidate.nodeId) return candidate;
  const place = nodeId ? ` at node ${nodeId}` : "";
  throw refuse(
    "PLAN_CANDIDATE_INVALID",
    `There is no candidate "${id}"${place}.`,
    "Take an id from the node.",
  );
}

export const getDiff = ({ diffs }: PlanTask, { diffId }: PlanNode): PlanDiff | undefined =>
  diffs[diffId ?? ""];

/** It has a patch that fits, or all of its children have. */
export const isDrafted = (node: PlanNode | undefined) =>
  node?.status === "ready" || node?.status === "incomplete";

/** Those that are not rejected. */
export function liveCandidates(task: PlanTask, { candidateIds }: PlanNode): Candidate[] {
  return candidateIds.map((id) => getCandidate(task, id)).filter(({ status }) => status !== "rejected");
}

/** From the root down to the node. */
export function listLineage(task: PlanTask, id: string): PlanNode[] {
  const node = getNode(task, id);
  return [...(node.parentId === null ? [] : listLineage(task, node.parentId)), node];
}

/** A node and all below it, parents first. */
export function listSubtree(task: PlanTask, nodeId = task.rootNodeId): PlanNode[] {
  const node = getNode(task, nodeId);
  return [node, ...node.childIds.flatMap((child) => listSubtree(task, child))];
}

export function planTree(task: PlanTask, nodeId = task.rootNodeId): PlanTree {
  const node = getNode(task, nodeId);
  return { ...node, children: node.childIds.map((child) => planTree(task, child)) };
}

export function nodeDetail(task: PlanTask, nodeId: string): NodeDetail {
  const node = getNode(task, nodeId);
  const diff = getDiff(task, node);
  const constraints = Object.values(task.constraints);
  return {
    ...node,
    candidates: node.candidateIds.map((id) => getCandidate(task, id)),
    constraints: listLineage(task, nodeId).flatMap(({ id }) =>
      constraints.filter((each) => each.nodeId === id),
    ),
    obligations: Object.values(task.obligations).filter((each) => each.nodeId === nodeId),
    ...(diff && { diff }),
  };
}
