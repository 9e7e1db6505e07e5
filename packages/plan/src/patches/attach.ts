import { type FileChange, formatDiff, readPatch } from "@gromit/patch";
import type { Host, NodeStep, PlanDiff, PlanNode, PlanTask, Step } from "../contract.js";
import { forgetProof } from "../steps/reopen.js";
import { assertInside, assertOpen, assertUnowned } from "../task/paths.js";
import { getDiff, getNode } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { begin, finish, takeId, type Working, workingNode } from "../task/revise.js";
import { areApart, bind, inOrder, rebase } from "./bind.js";

export interface NodePatch {
  readonly nodeId: string;
  /** A unified diff, as a model might write it. */
  readonly patch: string;
  readonly assumptions?: readonly string[];
}

/** Gives a file or a hunk its patch, in the place of any that it has. */
export function attachPatch(task: PlanTask, step: NodeStep & NodePatch, host?: Host): Promise<PlanTask> {
  return setPatches(task, { ...step, patches: [step] }, host);
}

/** Attaches several patches in one revision, or none of them. */
export async function setPatches(
  task: PlanTask,
  step: Step & { readonly patches: readonly NodePatch[] },
  { source }: Host = {},
): Promise<PlanTask> {
  const working = begin(task, step);
  const changed = new Map<PlanNode, FileChange>();
  for (const { nodeId, patch, assumptions: stated = [] } of step.patches) {
    const node = workingNode(working, nodeId);
    assertDraftable(working, node);
    const read = async (path: string) => source?.read(path);
    const { changes, assumptions } = await readPatch(patch, {
      path: node.path,
      read,
      redact: source?.redact,
    });
    const change = ownChange(working, node, changes);
    await source?.check?.(formatDiff(change), change);

    const { path, to, before, after } = change;
    const diff: PlanDiff = {
      id: node.diffId ?? takeId(working, "d"),
      nodeId,
      path,
      action: before === undefined ? "create" : after === undefined ? "delete" : "modify",
      ...(to && { to }),
      ...bind(change, source),
      assumptions: [...new Set([...stated, ...assumptions])],
      state: "drafted",
    };
    Object.assign(working.diffs, { [diff.id]: diff });
    Object.assign(node, { diffId: diff.id, status: "ready" });
    forgetProof(working, nodeId);
    if (node.kind === "hunk" && node.parentId) forgetProof(working, node.parentId);
    changed.set(node, change);
  }
  for (const [node, change] of changed) assertNoClash(working, node, change);
  return finish(task, working);
}

export function assertDraftable(task: PlanTask, node: PlanNode): void {
  const { id, kind, status, childIds, path } = node;
  const cannot = (why: string, remedy: string) =>
    refuse("PLAN_NODE_INVALID", `Node ${id} takes no patch: ${why}.`, remedy);
  if (task.mode === "explain") throw cannot("the task is only for explaining", "Start another task.");
  if (kind !== "file" && kind !== "hunk") throw cannot(`it is a ${kind} node`, "Refine it into files.");
  if (childIds.length > 0) throw cannot("it has hunks", "Give each hunk its patch.");
  if (status === "domain") throw cannot("no approach is selected", "Select one first.");
  if ((getDiff(task, node)?.state ?? "drafted") !== "drafted")
    throw cannot("its patch is applied", "Reopen it first.");
  assertOpen(task, path);
}

function ownChange(task: PlanTask, node: PlanNode, changes: readonly FileChange[]): FileChange {
  const [change] = changes;
  const stranger = changes.find(({ path }) => path !== node.path);
  if (stranger || !change) {
    const message = `The patch for ${node.path} touches ${stranger?.path}.`;
    throw refuse("PATH_OUT_OF_SCOPE", message, "Give each file its own node and patch.");
  }
  if (node.kind === "hunk" && (change.to || change.before === undefined || change.after === undefined))
    throw refuse(
      "PATCH_INVALID",
      "A hunk can't create, delete or rename its file.",
      "Reopen the file, and patch it whole.",
    );
  if (change.to) {
    assertInside(change.to, getNode(task, node.parentId ?? node.id).path);
    assertOpen(task, change.to);
    assertUnowned(task, change.to, node.id);
  }
  return change;
}

function assertNoClash(task: Working, { id, path }: PlanNode, { before, edits }: FileChange): void {
  for (const other of Object.values(task.diffs)) {
    if (other.path !== path || other.nodeId === id || other.state !== "drafted") continue;
    if (!areApart(inOrder([...edits, ...(rebase(other, before)?.edits ?? [])])))
      throw refuse(
        "PATCH_INVALID",
        `The patch changes lines of ${path} that node ${other.nodeId} changes.`,
        "Leave those lines to it.",
      );
  }
}
