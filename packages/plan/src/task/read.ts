import type { Candidate, NodeDetail, PlanDiff, PlanNode, PlanTask, PlanTree } from "../contract.js";
import { refuse } from "./refuse.js";

export function nodeOf({ nodes }: PlanTask, id: string): PlanNode {
  const node = Object.hasOwn(nodes, id) ? nodes[id] : undefined;
  if (node) return node;
  throw refuse("PLAN_NODE_INVALID", `There is no node "${id}".`, "Take an id from the plan's tree.");
}

export function candidateOf({ candidates }: PlanTask, id: string, nodeId?: string): Candidate {
  const candidate = Object.hasOwn(candidates, id) ? candidates[id] : undefined;
  if (candidate && (nodeId ?? candidate.nodeId) === candidate.nodeId) return candidate;
  const place = nodeId ? ` at node ${nodeId}` : "";
  throw refuse(
    "PLAN_CANDIDATE_INVALID",
    `There is no candidate "${id}"${place}.`,
    "Take an id from the node.",
  );
}

export const diffOf = ({ diffs }: PlanTask, { diffId }: PlanNode): PlanDiff | undefined =>
  diffs[diffId ?? ""];

/** Those that are not rejected. */
export function liveCandidates(task: PlanTask, { candidateIds }: PlanNode): Candidate[] {
  return candidateIds.map((id) => candidateOf(task, id)).filter(({ status }) => status !== "rejected");
}

/** From the root down to the node. */
export function lineageOf(task: PlanTask, id: string): PlanNode[] {
  const node = nodeOf(task, id);
  return [...(node.parentId === null ? [] : lineageOf(task, node.parentId)), node];
}

/** A node and all below it, parents first. */
export function subtreeOf(task: PlanTask, nodeId = task.rootNodeId): PlanNode[] {
  const node = nodeOf(task, nodeId);
  return [node, ...node.childIds.flatMap((child) => subtreeOf(task, child))];
}

export function planTree(task: PlanTask, nodeId = task.rootNodeId): PlanTree {
  const node = nodeOf(task, nodeId);
  return { ...node, children: node.childIds.map((child) => planTree(task, child)) };
}

export function nodeDetail(task: PlanTask, nodeId: string): NodeDetail {
  const node = nodeOf(task, nodeId);
  const diff = diffOf(task, node);
  const constraints = Object.values(task.constraints);
  return {
    ...node,
    candidates: node.candidateIds.map((id) => candidateOf(task, id)),
    constraints: lineageOf(task, nodeId).flatMap(({ id }) =>
      constraints.filter((each) => each.nodeId === id),
    ),
    obligations: Object.values(task.obligations).filter((each) => each.nodeId === nodeId),
    ...(diff && { diff }),
  };
}
