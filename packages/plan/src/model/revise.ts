import type { Host, ModelRuntime, ModelStep, PlanTask } from "../contract.js";
import { getOpenRequest, planRequest, type RequestStep } from "../revising/requests.js";
import { getNode } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { assertCurrent } from "../task/revise.js";
import { ask } from "./ask.js";

/** Has a model say which nodes a request bears on. It drafts nothing. */
export async function reviseWithModel(
  runtime: ModelRuntime,
  task: PlanTask,
  step: Omit<ModelStep, "nodeId"> & RequestStep,
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  const { id: requestId, nodeId, text } = getOpenRequest(task, step.requestId);
  if (getNode(task, task.rootNodeId).childIds.length === 0)
    throw refuse("PLAN_NODE_INVALID", "The plan has nothing to revise yet.", "Develop it first.");

  const { path } = getNode(task, nodeId);
  const question = {
    runtime,
    task,
    step: { ...step, nodeId: task.rootNodeId },
    host,
    more: { request: text, saidOf: { nodeId, path } },
    about: { text, paths: [path] },
  };
  return ask("revise-plan", question, (answer) => planRequest(task, { requestId, ...answer }, host));
}
