import { GromitError, isGromitError } from "@gromit/errors";
import {
  type DraftError,
  listSubtree,
  nodeDetail,
  type PlanNode,
  type PlanTask,
} from "@gromit/plan/internal";
import type { PlanClient } from "@gromit/plan-server/contract";
import { fence } from "@gromit/text";
import type { Backend, Developer, Selection } from "./contract.js";

const MAX_REPAIRS = 2;
/** A model that keeps splitting its work would otherwise never be stopped. */
const MAX_STEPS = 200;

const DOING: Readonly<Record<string, string>> = {
  crystallize: "Finding approaches for",
  "node/select": "Adopting the one approach for",
  refine: "Planning",
  "patch/draft": "Drafting",
  "patch/repair": "Repairing",
};

const FOR_AGENTS = `Use the plan's tools, and start with plan_status; if they aren't listed yet, look again. Change no file yourself. For a root or folder: propose approaches, then challenge them. If there is only one, select it and refine it into files. If there are several, stop: the user chooses. Give each file its patch with draft_file, and repair any that is refused or stale.`;

/** The call that takes a node forward, unless it is done or needs a person. */
function nextCall(task: PlanTask, { id }: PlanNode): { method: string; params?: object } | undefined {
  const { kind, lod, status, candidates, challengesLeft } = nodeDetail(task, id);
  const [only, other] = candidates.filter((each) => each.status === "open");
  if (status === "stale") return { method: "patch/repair" };
  if (status === "domain")
    return only && !other && challengesLeft === 0
      ? { method: "node/select", params: { candidateId: only.id } }
      : undefined;
  if (status !== "unresolved" && status !== "collapsed") return undefined;
  if (kind === "file" && lod === "hunk") return { method: "refine", params: { lod } };
  if (kind === "file" || kind === "hunk") return { method: "patch/draft" };
  return { method: status === "collapsed" ? "refine" : "crystallize" };
}

/** Takes a plan forward, by asking a model for each step or by leaving the steps to an agent. */
export function createDeveloper({ client, backend }: { client: PlanClient; backend?: Backend }): Developer {
  const get = (taskId: string) => client.call("task/get", { taskId });

  async function step(
    selection: Selection,
    node: PlanNode,
    method: string,
    params?: object,
    repairs = 0,
  ): Promise<void> {
    const { taskId, signal, onStep } = selection;
    signal?.throwIfAborted();
    onStep?.(`${DOING[method]} ${node.kind === "root" ? "the objective" : node.path}`);
    try {
      await client.call(
        method,
        { taskId, expectedRevision: (await get(taskId)).revision, nodeId: node.id, ...params },
        { signal },
      );
    } catch (error) {
      if (!(error instanceof Error && "failure" in error) || repairs === MAX_REPAIRS) throw error;
      const { patch, failure } = error as DraftError;
      await step(selection, node, "patch/repair", { patch, failure }, repairs + 1);
    }
  }

  async function advance(
    selection: Selection,
    nodesOf: (task: PlanTask) => readonly PlanNode[],
  ): Promise<undefined> {
    const barred = new Set<string>();
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const task = await get(selection.taskId);
      const node = nodesOf(task).find((each) => !barred.has(each.id) && nextCall(task, each));
      const call = node && nextCall(task, node);
      if (!node || !call) return;
      await step(selection, node, call.method, call.params).catch((error) => {
        // A file that was locked after it was planned mustn't hold up the others.
        if (node.id === (selection.nodeId ?? task.rootNodeId) || !isGromitError(error, "PATH_LOCKED"))
          throw error;
        barred.add(node.id);
      });
    }
    throw new GromitError("PLAN_NODE_INVALID", `The plan is unfinished after ${MAX_STEPS} steps.`, {
      remedy: "Look it over, and develop it again.",
    });
  }

  function drive({ taskId, nodeId = "root", signal, onStep }: Selection, what: (node: string) => string) {
    if (!backend?.drive) return undefined;
    onStep?.("The agent is working");
    return backend.drive(
      taskId,
      `${what(`node ${nodeId} of the plan's task ${JSON.stringify(taskId)}`)}\n\n${FOR_AGENTS}`,
      signal,
    );
  }

  return {
    develop: async (selection) =>
      drive(selection, (node) => `Develop ${node}, and all below it.`) ??
      advance(selection, (task) => listSubtree(task, selection.nodeId)),
    expand: async (selection) =>
      drive(selection, (node) => `Develop ${node}, but none of its children.`) ??
      advance(selection, (task) => listSubtree(task, selection.nodeId).slice(0, 1)),

    async repair(selection) {
      const { taskId, nodeId, failure } = selection;
      const driven = drive(
        selection,
        (node) => `Repair the patches at ${node}, given this:\n${fence(failure)}`,
      );
      if (driven) return driven;
      const task = await get(taskId);
      for (const node of listSubtree(task, nodeId))
        if (task.diffs[node.diffId ?? ""]?.state === "drafted")
          await step(selection, node, "patch/repair", { failure });
      return undefined;
    },
  };
}
