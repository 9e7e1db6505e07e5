import { isGromitError } from "@gromit/errors";
import type { Host, ModelRuntime, ModelStep, PlanTask, Verdict } from "../contract.js";
import { admitted, assertUndecided, challengeDomain, proposeDomain } from "../steps/domain.js";
import { assertRefinable, refineNode } from "../steps/refine.js";
import { getNode, liveCandidates } from "../task/read.js";
import { assertCurrent, revise, workingNode } from "../task/revise.js";
import { ask, blame } from "./ask.js";

const isBarred = (error: unknown) =>
  isGromitError(error, "APPROACH_REJECTED", "PATH_LOCKED", "PATH_OUT_OF_SCOPE");

/** Generates a node's candidates and challenges them, so that one can be selected. It makes one revision. */
export async function crystallizeNode(
  runtime: ModelRuntime,
  task: PlanTask,
  step: ModelStep,
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  const { nodeId } = step;
  const node = getNode(task, nodeId);
  assertUndecided(node);

  const offered = (await ask("generate-domain", { runtime, task, step, host })).candidates;
  const allowed = offered.filter((approach) => {
    try {
      return admitted(task, node, approach);
    } catch (error) {
      if (!isBarred(error)) throw error;
      return false;
    }
  });
  // With none left, proposing them all says why.
  let next = proposeDomain(task, { nodeId, candidates: allowed.length > 0 ? allowed : offered });

  while (getNode(next, nodeId).challengesLeft > 0) {
    const candidates = liveCandidates(next, getNode(next, nodeId));
    const { verdict } = await ask("challenge-domain", {
      runtime,
      task: next,
      step,
      host,
      more: { candidates },
    });
    next = challenge(next, nodeId, verdict);
  }
  return { ...next, revision: task.revision + 1 };
}

/** A challenge that asks for something barred is spent, and adds nothing. */
function challenge(task: PlanTask, nodeId: string, verdict: Verdict): PlanTask {
  try {
    return challengeDomain(task, { nodeId, verdict });
  } catch (error) {
    if (!isBarred(error)) blame("challenge-domain")(error);
    return revise(task, {}, (working) => void workingNode(working, nodeId).challengesLeft--);
  }
}

export async function refineWithModel(
  runtime: ModelRuntime,
  task: PlanTask,
  step: ModelStep,
  host: Host = {},
): Promise<PlanTask> {
  assertCurrent(task, step);
  assertRefinable(task, getNode(task, step.nodeId));
  const { children } = await ask("refine-node", { runtime, task, step, host });
  return refineNode(task, { nodeId: step.nodeId, children }, host).catch(blame("refine-node"));
}
