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

  const paths: string[] = [];
  for (const rounds of plan.groupIntoRounds(applied)) {
    const diffs = rounds.flat();
    const path = diffs.at(-1)?.to ?? diffs.at(-1)?.path ?? "";
    const entry = head.get(path);
    const blob = entry && (await readBlob(git, path, entry.id));
    const isReadable = !entry || blob !== undefined;
    if (isReadable && plan.hasAllRounds(rounds, blob?.text)) paths.push(...diffs.map((diff) => diff.path));
  }
  return { ...plan.markCommitted(task, { paths }), revision: task.revision };
}
