import * as plan from "@gromit/plan/internal";
import type { Machine } from "../../contract.js";
import { createGit } from "../../source/git.js";
import { readBlob, readHead, readTreeEntries } from "./entries.js";

/** Marks as committed the applied patches that HEAD has. */
export async function findManualCommits(
  root: string,
  task: plan.PlanTask,
  machine: Machine,
): Promise<plan.PlanTask> {
  const applied = Object.values(task.diffs).filter(({ state }) => state === "applied");
  if (applied.length === 0) return task;
  const git = createGit(root, machine);
  const head = await readTreeEntries(
    git,
    await readHead(git),
    applied.map(({ path, to = path }) => to),
  );

  async function isInHead(rounds: readonly plan.PlanDiff[][]): Promise<boolean> {
    const last = rounds.flat().at(-1);
    const path = last?.to ?? last?.path ?? "";
    const entry = head.get(path);
    const blob = entry && (await readBlob(git, path, entry.id));
    const isReadable = !entry || blob !== undefined;
    return isReadable && plan.hasAllRounds(rounds, blob?.text);
  }

  const diffIds: string[] = [];
  for (const rounds of plan.groupIntoRounds(applied)) {
    // A file may have had further patches since it was committed.
    while (rounds.length > 0 && !(await isInHead(rounds))) rounds.pop();
    diffIds.push(...rounds.flat().map(({ id }) => id));
  }
  return { ...plan.markCommitted(task, { diffIds }), revision: task.revision };
}
