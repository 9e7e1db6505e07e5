import { applyEdits, type FileChange } from "@gromit/patch";
import type { Host, Outcome, PlanDiff, PlanTask, ProofCommand, Step } from "../contract.js";
import { assertOpen } from "../task/paths.js";
import { diffOf, nodeOf, subtreeOf } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { addObligation, removeFrom, revise } from "../task/revise.js";
import { areApart, hashOfFile, inOrder, rebase } from "./bind.js";

type Subtree = Step & { readonly nodeId?: string };

function draftsIn(task: PlanTask, nodeId?: string): PlanDiff[] {
  return subtreeOf(task, nodeId)
    .flatMap((node) => diffOf(task, node) ?? [])
    .filter(({ state }) => state === "drafted");
}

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
  for (const diff of draftsIn(task, nodeId)) {
    const { path, to } = diff;
    if (partial && nodeOf(task, diff.nodeId).status === "stale") continue;
    for (const each of partial ? [] : [path, to ?? path]) assertOpen(task, each);
    const earlier = changes.get(path);
    const change = rebase(diff, earlier ? earlier.before : await source?.read(path));
    const edits = inOrder([...(earlier?.edits ?? []), ...(change?.edits ?? [])]);
    const isBlocked = to !== undefined && (await source?.read(to)) !== undefined;
    if (!change || isBlocked || !areApart(edits) || nodeOf(task, diff.nodeId).status === "stale") {
      const message = `The patch of node ${diff.nodeId} is stale: ${isBlocked ? to : path} has changed under it.`;
      throw refuse("PATCH_INVALID", message, "Repair it, or draft it again. Nothing was written.");
    }
    changes.set(path, earlier ? { ...change, edits, after: applyEdits(change.before, edits) } : change);
  }
  if (changes.size > 0 || partial) return [...changes.values()];
  throw subtreeOf(task, nodeId).some(({ diffId }) => diffId)
    ? refuse("PATCH_INVALID", "The patches here are applied already.", "Run their tests in the work tree.")
    : refuse("PATCH_INVALID", "There is no patch to apply here.", "Develop the plan first.");
}

/** Notes what the files are about to hold. Once they do, a refresh finds the patches applied. */
export function markApplying(
  task: PlanTask,
  step: Subtree & { readonly changes: readonly FileChange[] },
): PlanTask {
  return revise(task, step, (working) => {
    for (const diff of draftsIn(working, step.nodeId)) {
      const change = step.changes.find(({ path }) => path === diff.path);
      if (change) Object.assign(diff, { resultHash: hashOfFile(change.after) });
    }
  });
}

export function markCommitted(task: PlanTask, step: Step & { readonly paths: readonly string[] }): PlanTask {
  return revise(task, step, (working) => {
    for (const diff of Object.values(working.diffs))
      if (diff.state === "applied" && step.paths.includes(diff.path)) diff.state = "committed";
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
    const files = draftsIn(task, step.nodeId).map(({ nodeId }) => {
      const { kind, parentId } = nodeOf(task, nodeId);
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
