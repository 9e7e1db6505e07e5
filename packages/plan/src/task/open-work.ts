// What a plan has still to do, even where every node has a patch.

import type { Obligation, OpenWork, PlanNode, PlanRequest, PlanTask, TrackedUse } from "../contract.js";
import { getPresentPath } from "./history.js";
import { listLineage, listSubtree } from "./read.js";

export type UseObligation = Obligation & { readonly use: TrackedUse };

const collectIds = (nodes: readonly PlanNode[]) => new Set(nodes.map(({ id }) => id));

/** Those that were said of a subtree, or that wait for a node of it. */
export function listOpenRequests(task: PlanTask, nodeId?: string): PlanRequest[] {
  const ids = collectIds(listSubtree(task, nodeId));
  return Object.values(task.requests ?? {}).filter(
    ({ status, nodeId: own, waiting }) =>
      status === "open" && (ids.has(own) || waiting.some((each) => ids.has(each.nodeId))),
  );
}

/** No node is known to bear on it, or one that did is gone. */
export function isUnplanned({ nodes }: PlanTask, { waiting }: PlanRequest): boolean {
  return waiting.length === 0 || waiting.some(({ nodeId }) => !Object.hasOwn(nodes, nodeId));
}

/** What open requests ask of the node itself. */
export function listInstructions(task: PlanTask, nodeId: string): string[] {
  return Object.values(task.requests ?? {})
    .flatMap(({ waiting }) => waiting)
    .filter((each) => each.nodeId === nodeId)
    .map(({ instruction }) => instruction);
}

export function listUses({ obligations }: PlanTask): UseObligation[] {
  return Object.values(obligations).filter((each): each is UseObligation => each.use !== undefined);
}

/** Those that a subtree's patches break, and those in its files. */
export function listOpenUses(task: PlanTask, nodeId?: string): UseObligation[] {
  const nodes = listSubtree(task, nodeId);
  const ids = collectIds(nodes);
  const files = new Set(nodes.flatMap((node) => (node.kind === "file" ? getPresentPath(task, node) : [])));
  return listUses(task).filter(
    ({ status, nodeId: own, use }) => status === "open" && (ids.has(own) || files.has(use.path)),
  );
}

/** Those that a patch of this file or hunk could mend. */
export function listUsesInFile(task: PlanTask, nodeId: string): UseObligation[] {
  const file = listLineage(task, nodeId).find(({ kind }) => kind === "file");
  const path = file && getPresentPath(task, file);
  return listUses(task).filter(({ status, use }) => status === "open" && use.path === path);
}

export function countOpenWork(task: PlanTask, nodeId?: string): OpenWork {
  return { requests: listOpenRequests(task, nodeId).length, uses: listOpenUses(task, nodeId).length };
}
