import { type FileChange, formatDiff, readPatch } from "@gromit/patch";
import type { Host, NodeStep, PlanDiff, PlanNode, PlanTask, Step } from "../contract.js";
import { forgetProof } from "../steps/reopen.js";
import { getPresentPath, isDelivered } from "../task/history.js";
import { listInstructions, listUsesInFile } from "../task/open-work.js";
import { assertInside, assertOpen, assertUnowned } from "../task/paths.js";
import { getDiff, getNode } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { begin, finish, noteNodeChanged, takeId, type Working, workingNode } from "../task/revise.js";
import { areApart, describeChange, inOrder, rebase } from "./bind.js";
import { extendChange } from "./extend.js";

export interface NodePatch {
  readonly nodeId: string;
  /** A unified diff, as a model might write it. */
  readonly patch: string;
  readonly assumptions?: readonly string[];
  /** Its hunks join those that the node has, and don't replace them. */
  readonly isExtension?: boolean;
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
  async function read(path: string): Promise<string | undefined> {
    await source?.assertVisible?.(path);
    return source?.read(path);
  }

  const changed = new Map<PlanNode, FileChange>();
  for (const { nodeId, patch, isExtension, assumptions: stated = [] } of step.patches) {
    const node = workingNode(working, nodeId);
    assertDraftable(working, node);
    keepDeliveredPatch(working, nodeId);
    const old = getDiff(working, node);
    const { changes, assumptions } = await readPatch(patch, {
      path: node.path,
      read,
      redact: source?.redact,
    });
    const given = ownChange(working, node, changes);
    const extended = isExtension ? old : undefined;
    const change = extended ? extendChange(extended, given) : given;
    await source?.check?.(formatDiff(change), change);

    const diff: PlanDiff = {
      id: node.diffId ?? takeId(working, "d"),
      nodeId,
      ...describeChange(change, source),
      assumptions: [...new Set([...(extended?.assumptions ?? []), ...stated, ...assumptions])],
      state: "drafted",
    };
    Object.assign(working.diffs, { [diff.id]: diff });
    Object.assign(node, { diffId: diff.id, status: "ready" });
    forgetProof(working, nodeId);
    if (node.kind === "hunk" && node.parentId) forgetProof(working, node.parentId);
    if (diff.patch !== old?.patch) {
      noteNodeChanged(working, nodeId);
      forgetMending(working, diff.id);
    }
    changed.set(node, change);
  }
  for (const [node, change] of changed) assertNoClash(working, node, change);
  return finish(task, working);
}

export function assertDraftable(task: PlanTask, node: PlanNode): void {
  const { id, kind, status, childIds } = node;
  const cannot = (why: string, remedy: string) =>
    refuse("PLAN_NODE_INVALID", `Node ${id} takes no patch: ${why}.`, remedy);
  if (task.mode === "explain") throw cannot("the task is only for explaining", "Start another task.");
  if (kind !== "file" && kind !== "hunk") throw cannot(`it is a ${kind} node`, "Refine it into files.");
  if (childIds.length > 0) throw cannot("it has hunks", "Give each hunk its patch.");
  if (status === "domain") throw cannot("no approach is selected", "Select one first.");
  const hasMoreToDo = listInstructions(task, id).length + listUsesInFile(task, id).length > 0;
  if (isDelivered(getDiff(task, node)) && !hasMoreToDo)
    throw cannot("its patch is applied", "Have a request amend it, or reopen it first.");
  assertOpen(task, getPresentPath(task, node));
}

/** A patch that is in the file already can't be replaced. The next one builds on it. */
function keepDeliveredPatch(task: Working, nodeId: string): void {
  const node = workingNode(task, nodeId);
  const diff = getDiff(task, node);
  if (!diff || !isDelivered(diff)) return;
  node.path = getPresentPath(task, node);
  node.earlierDiffIds = [...(node.earlierDiffIds ?? []), diff.id];
  delete node.diffId;
}

/** The new patch may not mend the uses that the old one did. */
function forgetMending(task: Working, diffId: string): void {
  for (const { use } of Object.values(task.obligations)) if (use?.mendedBy === diffId) delete use.mendedBy;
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
