import { GromitError, isGromitError, withRemedy } from "@gromit/errors/internal";
import { cutText } from "@gromit/text";
import type { Host, ModelRuntime, ModelStep, PlanTask } from "../contract.js";
import { assertDraftable, type NodePatch, setPatches } from "../patches/attach.js";
import { isDelivered } from "../task/history.js";
import { listInstructions, listUsesInFile } from "../task/open-work.js";
import { getDiff, getNode, listLineage } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { assertCurrent } from "../task/revise.js";
import { ask } from "./ask.js";

/** Of a patch or a failure, in characters. */
export const MAX_SHOWN = 40_000;

/** A model's patch can't be used. `repairPatch` takes this `patch` and this `failure`. */
export class DraftError extends GromitError {
  readonly patch: string;
  readonly failure: string;

  constructor(patch: string, cause: GromitError) {
    super("MODEL_OUTPUT_INVALID", `The model's patch is unusable: ${cause.message}`, {
      remedy: cause.remedy,
      cause,
    });
    this.patch = patch;
    this.failure = withRemedy(cause);
  }
}

export async function draftPatch(
  runtime: ModelRuntime,
  task: PlanTask,
  step: ModelStep,
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  assertDraftable(task, getNode(task, step.nodeId));
  const draft = await ask("draft-patch", { runtime, task, step, host, isDrafting: true }, (answer) => answer);
  return takePatches(task, [{ ...draft, nodeId: step.nodeId }], host);
}

/** By default it repairs the node's own patch, for being stale, failing its obligations, or lacking a request. */
export async function repairPatch(
  runtime: ModelRuntime,
  task: PlanTask,
  step: ModelStep & { readonly patch?: string; readonly failure?: string },
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  const node = getNode(task, step.nodeId);
  assertDraftable(task, node);
  const diff = getDiff(task, node);
  const own = isDelivered(diff) ? undefined : diff?.patch;
  const { patch = own, failure = describeFailure(task, node.id) } = step;
  if (patch === undefined)
    throw refuse("PATCH_INVALID", `Node ${node.id} has no patch to repair.`, "Draft one.");
  const more = {
    patch: cutText(patch, MAX_SHOWN),
    failure: cutText(failure, MAX_SHOWN),
    // A failed attempt to replace the node's patch may have little of it, and the answer replaces it all.
    ...(own !== undefined && own !== patch && { presentPatch: cutText(own, MAX_SHOWN) }),
  };
  const question = { runtime, task, step, host, more, isDrafting: true };
  const draft = await ask("repair-patch", question, (answer) => answer);
  return takePatches(task, [{ ...draft, nodeId: node.id }], host);
}

function describeFailure(task: PlanTask, id: string): string {
  const requested = listInstructions(task, id).map((instruction) => `The user asks: ${instruction}`);
  if (getNode(task, id).status === "stale")
    return ["The lines that it changes have been edited since it was drafted.", ...requested].join("\n\n");
  const lineage = listLineage(task, id).map((node) => node.id);
  const failures = Object.values(task.obligations)
    .filter(({ nodeId, status }) => status === "failed" && lineage.includes(nodeId))
    .map(({ command, output }) => `With the plan's patches, \`${command?.run}\` fails:\n${output}`);
  const unmended = listUsesInFile(task, id).length > 0 ? ["It leaves the lines in `uses` as they are."] : [];
  return (
    [...requested, ...unmended, ...failures].join("\n\n") ||
    "Check it against the constraints, the last of which may be new."
  );
}

export async function takePatches(
  task: PlanTask,
  patches: readonly NodePatch[],
  host: Host,
): Promise<PlanTask> {
  try {
    return await setPatches(task, { patches }, host);
  } catch (error) {
    if (!isGromitError(error, "PATCH_INVALID", "PATH_OUT_OF_SCOPE", "PATH_LOCKED", "PLAN_NODE_INVALID"))
      throw error;
    throw new DraftError(patches.map(({ patch }) => patch).join("\n"), error);
  }
}
