import * as z from "zod";
import type { ChildDraft, Host, NodeStep, PlanNode, PlanTask } from "../contract.js";
import { newNode } from "../task/create.js";
import { LIMITS } from "../task/limits.js";
import { assertInside, assertOpen, assertUnowned, plainPath } from "../task/paths.js";
import { listLineage } from "../task/read.js";
import { checked, refuse } from "../task/refuse.js";
import {
  addConstraint,
  addObligation,
  begin,
  finish,
  takeId,
  type Working,
  workingNode,
} from "../task/revise.js";
import { childSchema } from "../task/schemas.js";

/** Gives a node its children. With a source, each file's rules become constraints, and its tests obligations. */
export async function refineNode(
  task: PlanTask,
  step: NodeStep & { readonly children: readonly ChildDraft[] },
  host: Host = {},
): Promise<PlanTask> {
  const working = begin(task, step);
  const parent = workingNode(working, step.nodeId);
  assertRefinable(task, parent);
  const drafts = checked(z.array(childSchema), step.children, "children");
  if (drafts.length < 1 || drafts.length > LIMITS.children) {
    const message = `A node has 1 to ${LIMITS.children} children, not ${drafts.length}.`;
    throw refuse("PLAN_NODE_INVALID", message, "Group them under folders or virtual nodes.");
  }

  for (const child of drafts.map((draft) => addChild(working, parent.id, draft)))
    await bindToRepository(working, child, host);
  return finish(task, working);
}

export async function bindToRepository(
  task: Working,
  { id: nodeId, kind, path }: PlanNode,
  { source }: Host,
): Promise<void> {
  if (kind !== "file") return;
  await source?.assertVisible?.(path);
  for (const text of (await source?.rulesFor?.(path)) ?? [])
    addConstraint(task, { nodeId, text, source: "rule" });
  for (const command of (await source?.proofFor?.([path])) ?? [])
    addObligation(task, { nodeId, description: "Its tests pass", command, status: "open" });
}

/** Below the root, a node with one plain way forward needs no choice. */
export function assertRefinable(task: PlanTask, { id, kind, status }: PlanNode): void {
  const cannot = (why: string, remedy: string) =>
    refuse("PLAN_NODE_INVALID", `Node ${id} can't be refined: ${why}.`, remedy);
  if (kind === "hunk") throw cannot("it is a hunk", "Give it a patch.");
  if (status === "domain" || (status === "unresolved" && kind === "root"))
    throw cannot("no approach is selected", "Select one first.");
  if (status !== "collapsed" && status !== "unresolved") throw cannot(`it is ${status}`, "Reopen it first.");
  if (listLineage(task, id).length > LIMITS.depth) throw cannot("it is too deep", "Reopen a node above it.");
}

export function addChild(task: Working, parentId: string, draft: ChildDraft): PlanNode {
  const { kind, reason, lod = kind === "hunk" ? "hunk" : "file", obligations = [] } = draft;
  const parent = workingNode(task, parentId);
  const path = plainPath(draft.path || parent.path);
  assertInside(path, parent.path);
  if ((kind === "hunk") !== (parent.kind === "file"))
    throw refuse(
      "PLAN_NODE_INVALID",
      `A ${parent.kind} node can't have a ${kind} child.`,
      "Only a file has hunks, and it has nothing else.",
    );
  if (kind === "hunk" ? path !== parent.path : kind !== "virtual" && path === parent.path) {
    const remedy = "A hunk has its file's path. A file or a folder has one below its parent's.";
    throw refuse("PATH_OUT_OF_SCOPE", `A ${kind} in ${parent.path} can't have the path ${path}.`, remedy);
  }
  assertOpen(task, path, { mayBeFolder: kind === "dir" || kind === "virtual" });
  if (kind === "file") assertUnowned(task, path);

  const child = newNode({ id: takeId(task, "n"), parentId, kind, path, lod, reason });
  Object.assign(task.nodes, { [child.id]: child });
  parent.childIds.push(child.id);
  for (const description of obligations)
    addObligation(task, { nodeId: child.id, description, status: "open" });
  return child;
}
