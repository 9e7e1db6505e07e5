import { GromitError, isGromitError, withRemedy } from "@gromit/errors/internal";
import { cutText } from "@gromit/text";
import type { Host, ModelRuntime, ModelStep, PlanTask } from "../contract.js";
import { assertDraftable, type NodePatch, setPatches } from "../patches/attach.js";
import { getDiff, getNode, listLineage, nodeDetail } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { assertCurrent } from "../task/revise.js";
import { ask } from "./ask.js";

const MAX_SHOWN = 40_000;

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
  const draft = await ask("draft-patch", { runtime, task, step, host });
  return take(task, [{ ...draft, nodeId: step.nodeId }], host);
}

/** One request for several nodes. All get their patches, or none does. */
export async function draftPatches(
  runtime: ModelRuntime,
  task: PlanTask,
  step: Omit<ModelStep, "nodeId"> & { readonly nodeIds: readonly string[] },
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  const nodes = [...new Set(step.nodeIds)].map((id) => nodeDetail(task, id));
  if (nodes.length === 0) throw refuse("INVALID_ARGUMENT", "No node is named.", "Give one or more.");
  for (const node of nodes) assertDraftable(task, node);

  const briefs = nodes.map(({ id, path, reason, constraints, obligations }) => ({
    nodeId: id,
    path,
    reason,
    constraints: constraints.map(({ text }) => text),
    obligations: obligations.map(({ description }) => description),
  }));
  const about = { text: nodes.map(({ reason }) => reason).join("\n"), paths: nodes.map(({ path }) => path) };
  const atRoot = { ...step, nodeId: task.rootNodeId };
  const { patches } = await ask("draft-patches", {
    runtime,
    task,
    step: atRoot,
    host,
    about,
    more: { nodes: briefs },
  });
  if (
    patches.length !== nodes.length ||
    !nodes.every(({ id }) => patches.some(({ nodeId }) => nodeId === id))
  )
    throw refuse(
      "MODEL_OUTPUT_INVALID",
      "The model didn't give one patch for each node.",
      "Draft them one by one.",
    );
  return take(task, patches, host);
}

/** By default it repairs the node's own patch, for being stale or for failing its obligations. */
export async function repairPatch(
  runtime: ModelRuntime,
  task: PlanTask,
  step: ModelStep & { readonly patch?: string; readonly failure?: string },
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  const node = getNode(task, step.nodeId);
  assertDraftable(task, node);
  const { patch = getDiff(task, node)?.patch, failure = describeFailure(task, node.id) } = step;
  if (patch === undefined)
    throw refuse("PATCH_INVALID", `Node ${node.id} has no patch to repair.`, "Draft one.");
  const more = { patch: cutText(patch, MAX_SHOWN), failure: cutText(failure, MAX_SHOWN) };
  const draft = await ask("repair-patch", { runtime, task, step, host, more });
  return take(task, [{ ...draft, nodeId: node.id }], host);
}

function describeFailure(task: PlanTask, id: string): string {
  if (getNode(task, id).status === "stale")
    return "The lines that it changes have been edited since it was drafted.";
  const lineage = listLineage(task, id).map((node) => node.id);
  const failures = Object.values(task.obligations)
    .filter(({ nodeId, status }) => status === "failed" && lineage.includes(nodeId))
    .map(({ command, output }) => `With the plan's patches, \`${command?.run}\` fails:\n${output}`);
  return failures.join("\n\n") || "Check it against the constraints, the last of which may be new.";
}

async function take(task: PlanTask, patches: readonly NodePatch[], host: Host): Promise<PlanTask> {
  try {
    return await setPatches(task, { patches }, host);
  } catch (error) {
    if (!isGromitError(error, "PATCH_INVALID", "PATH_OUT_OF_SCOPE", "PATH_LOCKED", "PLAN_NODE_INVALID"))
      throw error;
    throw new DraftError(patches.map(({ patch }) => patch).join("\n"), error);
  }
}
