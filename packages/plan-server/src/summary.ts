import { countOpenWork, findState, type PlanTask } from "@gromit/plan/internal";
import type { TaskSummary } from "./contract.js";

export function summarizeTask(task: PlanTask): TaskSummary {
  const { id, objective, revision, nodes, rootNodeId } = task;
  const status = nodes[rootNodeId]?.status ?? "unresolved";
  const state = findState(task);
  const hasCommit = Object.values(task.diffs).some((diff) => diff.state === "committed");
  const committed = state === "committed" ? "all" : hasCommit ? "some" : "none";
  return { id, objective, revision, status, state, committed, open: countOpenWork(task) };
}
