import { isGromitError } from "@gromit/errors";
import { indexBy, listSome } from "@gromit/text/internal";
import type { ChildDraft, Host, PlanTask, Step } from "../contract.js";
import { insertNode } from "../revising/add-node.js";
import { findFileNode } from "../task/history.js";
import { listOpenUses, type UseObligation } from "../task/open-work.js";
import { isDrafted } from "../task/read.js";
import { begin, finish } from "../task/revise.js";

const MAX_NAMED = 5;

/**
 * Gives a node to each file that has open uses and no node that could mend them. A file that can't have one, such
 * as a locked one, is passed over, and its uses stay open. `paths` chooses among the files.
 */
export async function includeUses(
  task: PlanTask,
  step: Step & { readonly paths?: readonly string[] } = {},
  host: Host = {},
): Promise<PlanTask> {
  const working = begin(task, step);
  for (const [path, uses] of indexBy(listOpenUses(task), ({ use }) => [use.path])) {
    const child = draftNodeFor(task, path, uses);
    if (!child || step.paths?.includes(path) === false) continue;
    try {
      await insertNode(working, { child }, host);
    } catch (error) {
      if (!isGromitError(error, "PATH_LOCKED", "PATH_OUT_OF_SCOPE", "PLAN_NODE_INVALID")) throw error;
    }
  }
  return finish(task, working);
}

/** Undefined if the file has a node that could mend them. */
export function draftNodeFor(
  task: PlanTask,
  path: string,
  uses: readonly UseObligation[],
): ChildDraft | undefined {
  const names = [...new Set(uses.map(({ use }) => use.name))];
  const reason = `Update its uses of ${listSome(names, MAX_NAMED)}`;
  const file = findFileNode(task, path);
  if (!file) return { kind: "file", path, reason };
  // Each hunk has a purpose of its own, so what they have all left needs one more.
  const hasOnlyDraftedHunks = file.childIds.length > 0 && isDrafted(file);
  const hasItsHunk = file.childIds.some((id) => task.nodes[id]?.reason === reason);
  return hasOnlyDraftedHunks && !hasItsHunk ? { kind: "hunk", path, reason } : undefined;
}
