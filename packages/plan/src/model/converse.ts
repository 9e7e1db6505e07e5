import type { Host, ModelRuntime, ModelStep, PlanTask, Routing } from "../contract.js";
import { checked } from "../task/refuse.js";
import { assertCurrent } from "../task/revise.js";
import { words } from "../task/schemas.js";
import { ask, type Question } from "./ask.js";

type Message = Partial<ModelStep> & { readonly message: string };

function composeQuestion(runtime: ModelRuntime, task: PlanTask, step: Message, host: Host): Question {
  assertCurrent(task, step);
  const message = checked(words, step.message, "message");
  const nodeId = step.nodeId ?? task.rootNodeId;
  return { runtime, task, step: { ...step, nodeId }, host, more: { message }, about: { text: message } };
}

/** Answers a question about the project or the plan, and changes nothing. */
export function explainProject(
  runtime: ModelRuntime,
  task: PlanTask,
  step: Message,
  host: Host = {},
): Promise<{ text: string }> {
  return ask("explain-project", composeQuestion(runtime, task, step, host), (answer) => answer);
}

/** Says what a message asks for, or offers its readings to choose from. */
export async function routeMessage(
  runtime: ModelRuntime,
  task: PlanTask,
  step: Message,
  host: Host = {},
): Promise<Routing> {
  const question = composeQuestion(runtime, task, step, host);
  if (task.mode === "explain") return { intent: "explain", instruction: step.message };
  const readings = await ask("route-message", question, (answer) => answer.readings);
  return readings[0] && readings.length === 1 ? readings[0] : { intent: "choose", readings };
}
