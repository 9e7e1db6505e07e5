// The commands that change the plan.
import type { Route, Routing } from "@gromit/plan/internal";
import type { TaskSummary } from "@gromit/plan-server";
import { abbreviate, plural } from "@gromit/text/internal";
import { describeProgress } from "../wording.js";
import { countPatches, describeSelection, listChoices, NOTHING_HERE, settle } from "./progress.js";
import { revise } from "./revising.js";
import type { View, Work } from "./state.js";

const STATE_WIDTH = "incomplete".length;

async function start(view: View, objective: string, work: Work): Promise<string> {
  view.open(await view.planner.start(objective));
  return view.planner.backendName ? expand(view, work) : "No model: an agent can plan it through the socket.";
}

export async function expand(view: View, work: Work): Promise<string> {
  const node = view.row?.node;
  return node
    ? settle(view, node, await view.planner.developer.expand(describeSelection(view, node, work)))
    : NOTHING_HERE;
}

export async function develop(view: View, work: Work): Promise<string> {
  let notice = NOTHING_HERE;
  if (view.task) await view.planner.workbench.refresh(view.task.id, { searchUses: true });
  for (const node of view.selection)
    notice = settle(view, node, await view.planner.developer.develop(describeSelection(view, node, work)));
  return notice;
}

export async function choose(view: View, number: number, work: Work): Promise<string> {
  const [node, candidate] = [view.row?.node, listChoices(view)[number - 1]];
  if (node?.status !== "domain" || !candidate) return "There is no such choice here.";
  // The person who chooses has seen what is on offer.
  if (node.challengesLeft > 0)
    await view.call("domain/challenge", { nodeId: node.id, verdict: { kind: "accept" } });
  await view.call("node/select", { nodeId: node.id, candidateId: candidate.id });
  return view.planner.backendName ? expand(view, work) : `Selected "${candidate.label}".`;
}

export async function send(view: View, message: string, work: Work): Promise<string | undefined> {
  const { task, row, planner } = view;
  if (!task) return start(view, message, work);
  const node = row?.node ?? task.nodes[task.rootNodeId];
  const about = row?.node || !row ? "" : `About ${row.path}: `;
  const ask = <T>(method: string, text: string) =>
    planner.server.call<T>(method, { taskId: task.id, nodeId: node?.id, message: about + text }, work);

  work.onStep("Reading the message");
  const routing = await ask<Routing>("message/route", message);
  const formatLabel = ({ intent, instruction }: Route) => `${intent}: ${instruction}`;
  const route =
    routing.intent === "choose"
      ? await view.dialogs.choose("Which did you mean?", routing.readings, formatLabel)
      : routing;
  if (!route || !node) return undefined;
  // A model may have kept the path in its instruction.
  const instruction =
    row && route.instruction.includes(row.path) ? route.instruction : about + route.instruction;
  if (route.intent === "develop") return revise(view, node, instruction, work);
  work.onStep("Explaining");
  view.note = {
    title: route.instruction,
    text: (await ask<{ text: string }>("explain", route.instruction)).text,
  };
  return undefined;
}

export async function reopen(view: View): Promise<string | undefined> {
  const node = view.row?.node;
  if (!view.task || !node) return NOTHING_HERE;
  const patches = countPatches(view.task, node.id);
  if (
    patches > 0 &&
    !(await view.dialogs.confirm(`Reopen this? It drops ${plural(patches, "patch", "patches")}.`))
  )
    return undefined;
  await view.call("node/reopen", { nodeId: node.id });
  return "Reopened.";
}

export async function reject(view: View): Promise<string | undefined> {
  const [node, choices] = [view.row?.node, listChoices(view)];
  if (!node || choices.length === 0) return "There is no approach here.";
  const candidate = await view.dialogs.choose("Reject which approach?", choices, ({ label, status }) =>
    status === "selected" ? `${label} (drops its plan)` : label,
  );
  if (candidate) await view.call("node/reject", { nodeId: node.id, candidateId: candidate.id });
  return candidate && `Rejected "${candidate.label}". /revive brings it back.`;
}

export async function revive(view: View): Promise<string | undefined> {
  const rejected = Object.values(view.task?.candidates ?? {}).filter(({ status }) => status === "rejected");
  if (rejected.length === 0) return "No approach is rejected.";
  const candidate = await view.dialogs.choose("Revive which approach?", rejected, ({ label }) => label);
  if (candidate) await view.call("node/revive", { candidateId: candidate.id });
  return candidate && `Revived "${candidate.label}".`;
}

export async function togglePath(view: View, list: "lockedPaths" | "allowedPaths"): Promise<string> {
  const { task, row } = view;
  if (!task || !row) return "Start a plan first.";
  if (row.isFold) return "Select a file or a folder.";
  const isOn = task[list].includes(row.path);
  await view.call("path/restrict", {
    [list]: isOn ? task[list].filter((path) => path !== row.path) : [...task[list], row.path],
  });
  return `${row.path} is ${isOn ? "no longer " : ""}${list === "lockedPaths" ? "locked" : "on the allow-list"}.`;
}

export async function openSaved(view: View): Promise<string | undefined> {
  const { tasks } = await view.planner.server.call<{ tasks: TaskSummary[] }>("task/list");
  if (tasks.length === 0) return "This project has no saved plan.";
  const chosen = await view.dialogs.choose(
    "Open which plan?",
    tasks,
    (task) => `${task.id}  ${describeProgress(task).padEnd(STATE_WIDTH)}  ${abbreviate(task.objective, 100)}`,
  );
  if (chosen) view.open(await view.planner.openSaved(chosen.id));
  return undefined;
}
