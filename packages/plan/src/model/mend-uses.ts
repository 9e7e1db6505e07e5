// The steps in which a model deals with the uses that the plan's patches break.

import { getErrorMessage } from "@gromit/errors/internal";
import { cutText } from "@gromit/text";
import type { Host, ModelRuntime, ModelStep, PlanTask } from "../contract.js";
import { assertDraftable } from "../patches/attach.js";
import { listInstructions, listOpenUses, listUsesInFile } from "../task/open-work.js";
import { getDiff, getNode } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { assertCurrent } from "../task/revise.js";
import { isDoubtful, waiveUses } from "../uses/waive.js";
import { ask } from "./ask.js";
import { describeCauses } from "./causes.js";
import { describeUse, MAX_USES_SHOWN } from "./context.js";
import { DraftError, MAX_SHOWN, takePatches } from "./draft.js";
import { choosePromptSize } from "./prompt-size.js";

/** Adds to a node's patch the hunks for its file's uses, for requests and for a failure. Its others stay. */
export async function extendPatch(
  runtime: ModelRuntime,
  task: PlanTask,
  step: ModelStep & { readonly failure?: string },
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  const node = getNode(task, step.nodeId);
  assertDraftable(task, node);
  const diff = getDiff(task, node);
  if (diff?.state !== "drafted" || diff.action !== "modify" || node.status === "stale")
    throw refuse(
      "PATCH_INVALID",
      `Node ${node.id} has no patch that can be extended.`,
      "Draft or repair it.",
    );
  const { failure } = step;
  if (!failure && listUsesInFile(task, node.id).length + listInstructions(task, node.id).length === 0)
    return task;

  // The patch isn't to be written again, so its start is enough: a character for each token of the budget.
  const { budget } = await choosePromptSize(runtime, "extend-patch", host);
  const more = {
    patch: cutText(diff.patch, budget),
    ...(failure && { failure: cutText(failure, MAX_SHOWN) }),
  };
  const question = { runtime, task, step, host, more, isDrafting: true };
  return ask("extend-patch", question, (draft) =>
    takePatches(task, [{ ...draft, nodeId: node.id, isExtension: true }], host).catch((error) => {
      // It is only a part of the node's patch, so it is nothing that a client should have repaired.
      if (!(error instanceof DraftError)) throw error;
      throw refuse("INVALID_ARGUMENT", getErrorMessage(error.cause), error.remedy);
    }),
  );
}

/** Has a model waive the doubtful uses that need no change. */
export async function reviewUses(
  runtime: ModelRuntime,
  task: PlanTask,
  step: Omit<ModelStep, "nodeId"> & { readonly obligationIds?: readonly string[] },
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  const doubtful = listOpenUses(task)
    .filter((each) => isDoubtful(task, each) && (step.obligationIds?.includes(each.id) ?? true))
    .slice(0, MAX_USES_SHOWN);
  if (doubtful.length === 0) return task;

  const question = {
    runtime,
    task,
    step: { ...step, nodeId: task.rootNodeId },
    host,
    more: {
      uses: doubtful.map((each) => ({ id: each.id, use: describeUse(each) })),
      causes: describeCauses(task, doubtful),
    },
    about: {
      text: [...new Set(doubtful.map(({ use }) => use.name))].join("\n"),
      paths: doubtful.map(({ use }) => use.path),
    },
  };
  return ask("review-uses", question, ({ waivers }) => waiveUses(task, { waivers, isByModel: true }));
}
