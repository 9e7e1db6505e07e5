import { applyEdits, type FileChange } from "@gromit/patch/internal";
import type { Host, Outcome, PlanDiff, PlanTask, ProofCommand, Step } from "../contract.js";
import { groupIntoRounds, listNodeDiffs } from "../task/history.js";
import { assertOpen } from "../task/paths.js";
import { getNode, listSubtree } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { addObligation, removeFrom, revise } from "../task/revise.js";
import { anchorResults, hasAllRounds } from "./applied.js";
import { areApart, bind, hashFile, inOrder, rebase } from "./bind.js";

type Subtree = Step & { readonly nodeId?: string };

const listDiffs = (task: PlanTask, nodeId?: string): PlanDiff[] =>
  listSubtree(task, nodeId).flatMap((node) => listNodeDiffs(task, node));

const listDrafted = (task: PlanTask, nodeId?: string) =>
  listDiffs(task, nodeId).filter(({ state }) => state === "drafted");

const listApplied = (task: PlanTask, nodeId?: string) =>
  listDiffs(task, nodeId).filter(({ state }) => state === "applied");

/**
 * What a subtree's patches make of the files as they stand, a change for each. It rejects unless all of them fit,
 * or with `partial`, leaves out those that are stale.
 */
export async function changesToApply(
  task: PlanTask,
  { nodeId, partial }: Subtree & { readonly partial?: boolean } = {},
  { source }: Host = {},
): Promise<FileChange[]> {
  const changes = new Map<string, FileChange>();
  for (const diff of listDrafted(task, nodeId)) {
    const { path, to } = diff;
    if (partial && getNode(task, diff.nodeId).status === "stale") continue;
    for (const each of partial ? [] : [path, to ?? path]) assertOpen(task, each);
    const earlier = changes.get(path);
    const change = rebase(diff, earlier ? earlier.before : await source?.read(path));
    const edits = inOrder([...(earlier?.edits ?? []), ...(change?.edits ?? [])]);
    const isBlocked = to !== undefined && (await source?.read(to)) !== undefined;
    if (!change || isBlocked || !areApart(edits) || getNode(task, diff.nodeId).status === "stale") {
      const message = `The patch of node ${diff.nodeId} is stale: ${isBlocked ? to : path} has changed under it.`;
      throw refuse("PATCH_INVALID", message, "Repair it, or draft it again. Nothing was written.");
    }
    changes.set(path, earlier ? { ...change, edits, after: applyEdits(change.before, edits) } : change);
  }
  if (changes.size > 0 || partial) return [...changes.values()];
  throw listSubtree(task, nodeId).some(({ diffId }) => diffId)
    ? refuse("PATCH_INVALID", "The patches here are applied already.", "Run their tests in the work tree.")
    : refuse("PATCH_INVALID", "There is no patch to apply here.", "Develop the plan first.");
}

/** Notes what the files are about to hold. Once they do, a refresh finds the patches applied. */
export function markApplying(
  task: PlanTask,
  step: Subtree & { readonly changes: readonly FileChange[] },
): PlanTask {
  return revise(task, step, (working) => {
    for (const diff of listDrafted(working, step.nodeId)) {
      const change = step.changes.find(({ path }) => path === diff.path);
      const own = change && rebase(diff, change.before);
      if (!change || !own) continue;
      const { edits, basisHash } = bind(own);
      Object.assign(diff, {
        edits,
        basisHash,
        resultHash: hashFile(change.after),
        results: anchorResults(own.edits, change),
      });
    }
  });
}

/** A subtree's applied patches. It rejects unless all of them are still in the files. */
export async function listDiffsToCommit(
  task: PlanTask,
  { nodeId }: Subtree = {},
  { source }: Host = {},
): Promise<PlanDiff[]> {
  const diffs = listApplied(task, nodeId);
  if (diffs.length === 0)
    throw refuse("PATCH_INVALID", "No applied patch is waiting for a commit.", "Apply some first.");
  for (const rounds of groupIntoRounds(diffs)) {
    const last = rounds.at(-1);
    if (!last) continue;
    const [{ nodeId, path, to }] = last;
    const text = await source?.read(to ?? path);
    const isMovedBack = to !== undefined && (await source?.read(path)) !== undefined;
    if (!isMovedBack && hasAllRounds(rounds, text)) continue;
    const culprit = last.find((diff) => !hasAllRounds([[diff]], text))?.nodeId ?? nodeId;
    throw refuse(
      "PATCH_INVALID",
      `The change that node ${culprit} made to ${path} is no longer there. Nothing was committed.`,
      "Put it back, reopen the node, or commit your own version with git.",
    );
  }
  return diffs;
}

export function markCommitted(
  task: PlanTask,
  step: Step & { readonly diffIds: readonly string[] },
): PlanTask {
  return revise(task, step, (working) => {
    for (const diff of listApplied(working))
      if (step.diffIds.includes(diff.id)) Object.assign(diff, { state: "committed" });
  });
}

/** Makes these results the obligations of the files that were proven together. */
export function recordProof(
  task: PlanTask,
  step: Subtree & {
    readonly results: readonly (ProofCommand & { readonly outcome: Outcome; readonly output?: string })[];
  },
): PlanTask {
  return revise(task, step, (working) => {
    const files = listDrafted(task, step.nodeId).map(({ nodeId }) => {
      const { kind, parentId } = getNode(task, nodeId);
      return kind === "hunk" && parentId ? parentId : nodeId;
    });
    removeFrom(working.obligations, ({ nodeId, command }) => command !== undefined && files.includes(nodeId));
    for (const nodeId of new Set(files)) {
      for (const { run, cwd, outcome: status, output } of step.results) {
        const said = status !== "passed" && output !== undefined && { output };
        addObligation(working, {
          nodeId,
          description: "Its tests pass",
          command: { run, cwd },
          status,
          ...said,
        });
      }
    }
  });
}
