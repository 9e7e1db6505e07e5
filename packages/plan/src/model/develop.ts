import { isGromitError } from "@gromit/errors";
import type { Approach, Host, ModelRuntime, ModelStep, PlanTask, Verdict } from "../contract.js";
import { admitted, assertUndecided, challengeDomain, proposeDomain } from "../steps/domain.js";
import { assertRefinable, refineNode } from "../steps/refine.js";
import { getNode, liveCandidates } from "../task/read.js";
import { assertCurrent, revise, workingNode } from "../task/revise.js";
import { ask } from "./ask.js";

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
  assertUndecided(getNode(task, nodeId));

  let next = await ask("generate-domain", { runtime, task, step, host }, ({ candidates }) =>
    proposeAllowed(task, nodeId, candidates),
  );
  while (getNode(next, nodeId).challengesLeft > 0) {
    const challenged = next;
    const more = { candidates: liveCandidates(next, getNode(next, nodeId)) };
    next = await ask("challenge-domain", { runtime, task: next, step, host, more }, ({ verdict }) =>
      challenge(challenged, nodeId, verdict),
    );
  }
  return { ...next, revision: task.revision + 1 };
}

function proposeAllowed(task: PlanTask, nodeId: string, offered: readonly Approach[]): PlanTask {
  const allowed = offered.filter((approach) => {
    try {
      return admitted(task, getNode(task, nodeId), approach);
    } catch (error) {
      if (!isBarred(error)) throw error;
      return false;
    }
  });
  // With none left, proposing them all says why.
  return proposeDomain(task, { nodeId, candidates: allowed.length > 0 ? allowed : offered });
}

/** A challenge that asks for something barred is spent, and adds nothing. */
function challenge(task: PlanTask, nodeId: string, verdict: Verdict): PlanTask {
  try {
    return challengeDomain(task, { nodeId, verdict });
  } catch (error) {
    if (!isBarred(error)) throw error;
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
  return ask("refine-node", { runtime, task, step, host }, ({ children }) =>
    refineNode(task, { nodeId: step.nodeId, children }, host),
  );
}
