import * as plan from "@gromit/plan/internal";
import type { PlanClient } from "@gromit/plan-server/contract";
import { abbreviate, fence } from "@gromit/text/internal";
import type { Backend, Developer, Selection } from "../contract.js";
import { advance } from "./advance.js";
import { makeCall, mutate } from "./make-call.js";
import { chooseRewriting, nameNode } from "./next-call.js";
import { type Scope, scopeEverything, scopeRequest, scopeSubtree, scopeUses } from "./scopes.js";

const FOR_AGENTS = `Use the plan's tools, and start with plan_status; if they aren't listed yet, look again. Change no file yourself. For a root or folder: propose approaches, the best first, then challenge them. If there is only one, select it and refine it into files. If there are several, stop: the user chooses. Give each file its patch with draft_file, and repair any that is refused or stale. For an open request, name the nodes that it bears on with revise_plan, then give each a new patch; the others keep theirs. Mend the open uses in the plan's files, or waive those that need no change.`;
const includeFiles = (which: string) => `Add a node for ${which} that has open uses, and draft it.`;

/** Each is one more turn of a model or an agent, which might otherwise offer choices for ever. */
const MAX_CHOICES = 32;

/**
 * Takes a plan forward, by asking a model for each step or by leaving the steps to an agent. With the server's
 * `source` and `budget`, it drafts together only the files that fit one packet.
 */
export function createDeveloper({
  client,
  backend,
  source,
  budget,
}: { client: PlanClient; backend?: Backend } & Pick<plan.Host, "source" | "budget">): Developer {
  const host = { source, budget, runtime: backend?.runtime };
  const run = (selection: Selection, scope: Scope) => advance({ client, host }, selection, scope);

  function drive({ taskId, nodeId = "root", signal, onStep }: Selection, what: (node: string) => string) {
    if (!backend?.drive) return undefined;
    onStep?.("The agent is working");
    return backend.drive(
      taskId,
      `${what(`node ${nodeId} of the plan's task ${JSON.stringify(taskId)}`)}\n\n${FOR_AGENTS}`,
      signal,
    );
  }

  /** The approaches on offer were found without the request, so they are found again. */
  async function addRequest(selection: Selection, text: string): Promise<string> {
    const before = await client.call("task/get", { taskId: selection.taskId });
    const task = await mutate(client, selection, "request/add", { nodeId: selection.nodeId, text });
    const node = plan.nodeDetail(task, selection.nodeId ?? task.rootNodeId);
    if (node.status === "domain" && !backend?.drive) {
      const doing = `Finding approaches for ${nameNode(node)}`;
      await makeCall(client, selection, { method: "crystallize", params: { nodeId: node.id }, doing });
    }
    // One that is said again is the one that is still open.
    const open = plan.listOpenRequests(task).filter(({ nodeId }) => nodeId === node.id);
    const request =
      open.find(({ id }) => !before.requests?.[id]) ?? open.find((each) => each.text === text.trim());
    return (request ?? open.at(-1))?.id ?? "";
  }

  return {
    develop: async (selection) =>
      drive(selection, (node) => `Develop ${node}, and all below it.`) ??
      run(selection, scopeSubtree(selection.nodeId)),

    async finish({ followUp, ...selection }) {
      if (followUp !== undefined) await addRequest(selection, followUp);
      let said: string | undefined;
      for (let choices = 0; choices < MAX_CHOICES; choices++) {
        said = await (drive(
          selection,
          (node) => `Develop ${node}, and all below it. ${includeFiles("each file")}`,
        ) ?? run(selection, scopeEverything));
        if (!(await chooseFirstApproach(client, selection))) break;
      }
      return said;
    },

    includeUses: async ({ paths, ...selection }) =>
      drive(selection, (node) => `Go on with ${node}. ${includeFiles(`each of ${JSON.stringify(paths)}`)}`) ??
      run(selection, scopeUses(paths)),

    expand: async (selection) =>
      drive(selection, (node) => `Develop ${node}, but none of its children.`) ??
      run(selection, (task) => ({ nodes: plan.listSubtree(task, selection.nodeId).slice(0, 1) })),

    async revise({ text, ...selection }) {
      const requestId = await addRequest(selection, text);
      return (
        drive(
          selection,
          (node) => `Meet the request ${requestId}, which was made of ${node}:\n${fence(text)}`,
        ) ?? run(selection, scopeRequest(requestId))
      );
    },

    async repair(selection) {
      const { taskId, nodeId, failure } = selection;
      const driven = drive(
        selection,
        (node) => `Repair the patches at ${node}, given this:\n${fence(failure)}`,
      );
      if (driven) return driven;
      const task = await client.call("task/get", { taskId });
      for (const node of plan.listSubtree(task, nodeId)) {
        const diff = task.diffs[node.diffId ?? ""];
        if (diff?.state !== "drafted") continue;
        const params = { nodeId: node.id, failure };
        await makeCall(client, selection, {
          method: node.status === "stale" ? "patch/repair" : chooseRewriting(diff),
          params,
          nodeId: node.id,
          doing: `Repairing ${node.path}`,
        });
      }
      return undefined;
    },
  };
}

/** A model is asked to offer its best first. False if no choice is waiting. */
async function chooseFirstApproach(client: PlanClient, selection: Selection): Promise<boolean> {
  const task = await client.call("task/get", { taskId: selection.taskId });
  const node = plan.listSubtree(task).find(({ status }) => status === "domain");
  const first = node && plan.nodeDetail(task, node.id).candidates.find(({ status }) => status === "open");
  if (!node || !first) return false;

  selection.onStep?.(`Choosing the first approach for ${nameNode(node)}: ${abbreviate(first.label, 100)}`);
  if (node.challengesLeft > 0)
    await mutate(client, selection, "domain/challenge", { nodeId: node.id, verdict: { kind: "accept" } });
  await mutate(client, selection, "node/select", { nodeId: node.id, candidateId: first.id });
  return true;
}
