// Develops a plan to the end with nobody to ask. It runs no test, and changes no file.

import { GromitError, isGromitError } from "@gromit/errors";
import * as plan from "@gromit/plan/internal";
import { listen } from "@gromit/plan-server/internal";
import { print, tell } from "@gromit/terminal";
import { snakeKeys } from "@gromit/text/internal";
import type { Command } from "commander";
import { listUnchecked, summarizeOpenWork } from "../open-work.js";
import { findFreeSocket, openPlanner } from "../planner.js";
import { describeUndrafted, listUndrafted } from "../wording.js";
import { formatPlan } from "./format-plan.js";

/** Nothing failed, but the plan needs a person. */
const EXIT_INCOMPLETE = 3;

interface Order {
  /** An objective, or a follow-up to the plan that is opened. */
  readonly text: string;
  readonly open?: string | true;
  readonly json?: boolean;
}

export async function planUnattended(command: Command, { text, open, json }: Order): Promise<void> {
  if (text === "" && !open)
    throw new GromitError("INVALID_ARGUMENT", "There is nothing to plan.", {
      remedy: "Give an objective, or --open to go on with a saved plan.",
    });
  const planner = await openPlanner(command, { socketFor: findFreeSocket });
  if (!planner.backendName)
    throw new GromitError("MODEL_NOT_CONFIGURED", "Planning needs a model, and there is none.", {
      remedy: "Choose one with `gromit-plan setup`, or give --provider and --model.",
    });

  const { id: taskId } = open
    ? await planner.openSaved(open === true ? undefined : open)
    : await planner.start(text);
  tell(`Plan ${taskId}`);
  const listener = planner.usesSocket ? await listen(planner.server, planner.socket ?? "") : undefined;
  let failure: GromitError | undefined;
  try {
    const followUp = open && text !== "" ? text : undefined;
    const said = await planner.developer.finish({ taskId, followUp, onStep: tell });
    if (said) tell(said);
  } catch (error) {
    if (!isGromitError(error)) throw error;
    failure = error;
  } finally {
    await listener?.close();
  }

  // What was drafted before a failure is saved, so it is reported too.
  const task = await planner.workbench.refresh(taskId);
  print(snakeKeys(buildReport(task, failure)), { json }, () => formatPlan(task));
  if (failure) throw failure;
  tell(describeEnd(task));
  if (!isComplete(task)) process.exitCode = EXIT_INCOMPLETE;
}

const isComplete = ({ nodes, rootNodeId }: plan.PlanTask) => nodes[rootNodeId]?.status === "ready";

function buildReport(task: plan.PlanTask, failure: GromitError | undefined) {
  const uses = plan.listUses(task).map(({ id, status, waiver, use }) => {
    const { path, line, text, name, change, certainty } = use;
    return { id, status, path, line, text, name, change, certainty, waiver };
  });
  const files = plan.listSubtree(task).filter(({ kind }) => kind === "file");
  return {
    taskId: task.id,
    outcome: failure ? "failed" : isComplete(task) ? "complete" : "incomplete",
    files: files.map(({ id, path }) => ({ nodeId: id, path, state: plan.findState(task, id) })),
    undrafted: listUndrafted(task),
    openRequests: plan.listOpenRequests(task).map(({ id, text, note }) => ({ id, text, note })),
    openUses: uses.filter(({ status }) => status === "open"),
    waivedUses: uses.filter(({ status }) => status === "waived"),
    unchecked: listUnchecked(task),
    error: failure ? { code: failure.code, message: failure.message, remedy: failure.remedy } : null,
  };
}

function describeEnd(task: plan.PlanTask): string {
  if (!isComplete(task)) {
    const left = [summarizeOpenWork(plan.countOpenWork(task)), describeUndrafted(task)].filter(Boolean);
    return `${["The plan is incomplete", ...left].join(". ")}.\nLook it over with \`gromit-plan --open ${task.id}\`.`;
  }
  const state = plan.findState(task);
  if (state === "applied" || state === "committed") return `Nothing is left to draft. The plan is ${state}.`;
  return "All drafted, and no file is changed. Next: `gromit-plan diff`, `verify` and `apply`.";
}
