import { isWithin } from "@gromit/text/internal";
import type { ChildDraft, Host, PlanNode, PlanTask, Step } from "../contract.js";
import { addChild, assertRefinable, bindToRepository } from "../steps/refine.js";
import { newNode } from "../task/create.js";
import { findFileNode } from "../task/history.js";
import { LIMITS } from "../task/limits.js";
import { plainPath } from "../task/paths.js";
import { getNode, listLineage, listSubtree } from "../task/read.js";
import { checked, refuse } from "../task/refuse.js";
import { begin, finish, takeId, type Working, workingNode } from "../task/revise.js";
import { childSchema } from "../task/schemas.js";

/** Gives a node one more child. With no node named, the child goes to the deepest one that holds its path. */
export async function addNode(
  task: PlanTask,
  step: Step & { readonly nodeId?: string; readonly child: ChildDraft },
  host: Host = {},
): Promise<PlanTask> {
  const working = begin(task, step);
  await insertNode(working, { nodeId: step.nodeId, child: checked(childSchema, step.child, "child") }, host);
  return finish(task, working);
}

export async function insertNode(
  task: Working,
  { nodeId, child }: { readonly nodeId?: string; readonly child: ChildDraft },
  host: Host,
): Promise<PlanNode> {
  const parent = getNode(task, nodeId ?? findRoomFor(task, child));
  if (parent.diffId !== undefined)
    throw refuse(
      "PLAN_NODE_INVALID",
      `Node ${parent.id} has a patch, and so takes no child.`,
      "Give it a new patch, or have a request amend it.",
    );
  if (parent.childIds.length === 0) assertRefinable(task, parent);
  if (parent.childIds.length >= LIMITS.children) {
    const message = `Node ${parent.id} has ${LIMITS.children} children already.`;
    throw refuse("PLAN_NODE_INVALID", message, "Name another node, or none, and a place is found.");
  }
  const added = addChild(task, parent.id, child);
  await bindToRepository(task, added, host);
  return added;
}

function findRoomFor(task: Working, { kind, path: given }: ChildDraft): string {
  const path = plainPath(given ?? "");
  const file = kind === "hunk" ? findFileNode(task, path) : undefined;
  if (file) return file.id;
  // A virtual node groups by a purpose, which the new node needn't share.
  const folders = listSubtree(task).filter(
    (node) =>
      node.kind === "dir" && node.childIds.length > 0 && node.path !== path && isWithin(path, node.path),
  );
  const [deepest] = folders.sort((left, right) => right.path.length - left.path.length);
  const parent = deepest ?? getNode(task, task.rootNodeId);
  if (parent.childIds.length >= LIMITS.children) groupFiles(task, parent.id);
  return parent.id;
}

/** Makes room in a full node, by moving its files into a group. They keep their patches. */
function groupFiles(task: Working, parentId: string): void {
  const parent = workingNode(task, parentId);
  const fileIds = parent.childIds.filter((id) => getNode(task, id).kind === "file");
  const levelsBelow = 2;
  if (fileIds.length < 2 || listLineage(task, parentId).length + levelsBelow > LIMITS.depth) return;

  const id = takeId(task, "n");
  const reason = "Files that were planned earlier";
  const group = newNode({ id, parentId, kind: "virtual", path: parent.path, lod: "file", reason });
  Object.assign(task.nodes, { [id]: { ...group, childIds: fileIds } });
  for (const fileId of fileIds) workingNode(task, fileId).parentId = id;
  parent.childIds = [...parent.childIds.filter((each) => !fileIds.includes(each)), id];
}
