import { pathProblem } from "@gromit/patch/internal";
import { isWithin } from "@gromit/text/internal";
import type { PlanDiff, PlanNode, PlanTask } from "../contract.js";
import { LIMITS } from "./limits.js";

/** What makes a task one that no steps could have led to, if anything does. */
export function findFlaw(task: PlanTask): string | undefined {
  const { nodes, candidates, constraints, obligations, diffs, requests = {}, rootNodeId, nextId } = task;
  for (const records of [nodes, candidates, constraints, obligations, diffs, requests]) {
    for (const [key, { id }] of Object.entries(records)) {
      const isOurs = id === rootNodeId ? id === "root" : Number(/^[a-z](\d+)$/.exec(id)?.[1]) < nextId;
      if (key !== id || !isOurs) return `"${key}" is not an id of this task`;
    }
  }

  const reached = new Set<string>();
  function flawBelow(id: string, parent: PlanNode | undefined, depth: number): string | undefined {
    const node = Object.hasOwn(nodes, id) ? nodes[id] : undefined;
    if (!node || reached.has(id) || node.parentId !== (parent?.id ?? null) || depth > LIMITS.depth)
      return `node ${id} is not in its place`;
    reached.add(id);
    if ((node.path !== "." && pathProblem(node.path)) || !isWithin(node.path, parent?.path ?? "."))
      return `node ${id} has a path outside its parent's`;
    if (node.candidateIds.some((each) => candidates[each]?.nodeId !== id))
      return `node ${id} lacks a candidate`;
    if (node.selectedCandidateId !== undefined && !node.candidateIds.includes(node.selectedCandidateId))
      return `node ${id} lacks its selected candidate`;
    const diffIds = [...(node.earlierDiffIds ?? []), ...(node.diffId === undefined ? [] : [node.diffId])];
    if (diffIds.some((each) => diffs[each]?.nodeId !== id)) return `node ${id} lacks its diff`;
    return node.childIds.map((child) => flawBelow(child, node, depth + 1)).find(Boolean);
  }
  const flaw = flawBelow(rootNodeId, undefined, 0);
  if (flaw) return flaw;

  const stray =
    Object.values(nodes).find(({ id }) => !reached.has(id)) ??
    [...Object.values(constraints), ...Object.values(obligations), ...Object.values(requests)].find(
      ({ nodeId }) => !reached.has(nodeId),
    ) ??
    Object.values(diffs).find((diff) => !fitsNode(diff, nodes[diff.nodeId]));
  return stray && `${stray.id} doesn't fit its node`;
}

function fitsNode({ id, path, to = path, edits, state }: PlanDiff, node: PlanNode | undefined): boolean {
  const isPresent = node?.diffId === id && node.path === path;
  const isEarlier = node?.earlierDiffIds?.includes(id) === true && state !== "drafted";
  const areInOrder = edits.every(
    ({ start }, at) => start >= (edits[at - 1]?.start ?? 0) + (edits[at - 1]?.remove ?? 0),
  );
  return (isPresent || isEarlier) && !pathProblem(path) && !pathProblem(to) && areInOrder;
}
