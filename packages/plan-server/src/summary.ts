import { countOpenWork, findState, type PlanTask } from "@gromit/plan/internal";
import type { TaskSummary } from "./contract.js";

export function summarizeTask(task: PlanTask): TaskSummary {
  const { id, objective, revision, nodes, rootNodeId } = task;
  const status = nodes[rootNodeId]?.status ?? "unresolved";
  return { id, objective, revision, status, state: findState(task), open: countOpenWork(task) };
}
