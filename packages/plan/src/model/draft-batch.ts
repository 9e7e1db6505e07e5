import type { Host, ModelRuntime, ModelStep, PlanTask } from "../contract.js";
import { assertDraftable, type NodePatch } from "../patches/attach.js";
import { getPresentPath } from "../task/history.js";
import { nodeDetail } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { assertCurrent } from "../task/revise.js";
import { ask } from "./ask.js";
import { describeDemands } from "./context.js";
import { DraftError, takePatches } from "./draft.js";

type BatchStep = Omit<ModelStep, "nodeId"> & {
  readonly nodeIds: readonly string[];
  /** The patches that can be used are kept, and the other nodes are left as they were. */
  readonly partial?: boolean;
};

/** One request for several nodes. All get their patches, or none does, unless it is `partial`. */
export async function draftPatches(
  runtime: ModelRuntime,
  task: PlanTask,
  step: BatchStep,
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  const nodeIds = [...new Set(step.nodeIds)];
  if (nodeIds.length === 0) throw refuse("INVALID_ARGUMENT", "No node is named.", "Give one or more.");
  const nodes = nodeIds.map((nodeId) => describeDraftable(task, nodeId));

  const question = {
    runtime,
    task,
    step: { ...step, nodeId: task.rootNodeId },
    host,
    about: { text: nodes.map(({ reason }) => reason).join("\n"), paths: nodes.map(({ path }) => path) },
    more: { nodes },
  };
  const patches = await ask("draft-patches", question, (answer) => {
    const wanted = answer.patches.filter(({ nodeId }) => nodeIds.includes(nodeId));
    const hasEach = new Set(wanted.map(({ nodeId }) => nodeId)).size === nodeIds.length;
    const isExact = hasEach && answer.patches.length === nodeIds.length;
    if (isExact || (step.partial && wanted.length > 0)) return wanted;
    const remedy = `The nodes are ${nodeIds.join(", ")}.`;
    throw refuse("INVALID_ARGUMENT", "There isn't one patch for each node.", remedy);
  });
  return step.partial ? takeUsablePatches(task, patches, host) : takePatches(task, patches, host);
}

function describeDraftable(task: PlanTask, nodeId: string) {
  const node = nodeDetail(task, nodeId);
  assertDraftable(task, node);
  return {
    nodeId,
    path: getPresentPath(task, node),
    reason: node.reason,
    constraints: node.constraints.map(({ text }) => text),
    obligations: node.obligations.filter(({ use }) => !use).map(({ description }) => description),
    ...describeDemands(task, nodeId),
  };
}

async function takeUsablePatches(task: PlanTask, patches: readonly NodePatch[], host: Host) {
  let next = task;
  for (const patch of patches) {
    // Of two patches for one node, either may be only a part of its change.
    if (patches.some((other) => other !== patch && other.nodeId === patch.nodeId)) continue;
    try {
      next = await takePatches(next, [patch], host);
    } catch (error) {
      if (!(error instanceof DraftError)) throw error;
    }
  }
  return next === task ? task : { ...next, revision: task.revision + 1 };
}
