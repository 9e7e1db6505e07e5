import { randomBytes } from "node:crypto";
import { GromitError } from "@gromit/errors";
import * as plan from "@gromit/plan/internal";
import * as z from "zod";
import { conversing, id, type Method, method, modelled, mutation, READ, text } from "./define-method.js";
import { summarizeTask } from "./summary.js";

const PROTOCOL_VERSION = 1;
const line = z.int().min(1);
const NODE = { nodeId: id };
const REQUEST = { requestId: id };
const PATCH = { ...NODE, patch: text, assumptions: z.array(text).optional() };
const range = z.union([
  z.tuple([line, line]),
  z.object({ start: line, end: line }).transform(({ start, end }) => [start, end] as const),
]);

function requireDiff(
  task: plan.PlanTask,
  { diffId, nodeId }: { diffId?: string; nodeId?: string },
): plan.PlanDiff {
  const diff =
    nodeId === undefined
      ? Object.values(task.diffs).find((each) => each.id === diffId)
      : plan.nodeDetail(task, nodeId).diff;
  if (diff) return diff;
  const message = nodeId === undefined ? `There is no diff "${diffId}".` : `Node ${nodeId} has no diff.`;
  throw new GromitError("PATCH_INVALID", message, { remedy: "Name a diff, or a node that has one." });
}

const METHODS: Readonly<Record<string, Method>> = {
  initialize: method({}, async (_, { tasks, runtime }) => ({
    protocolVersion: PROTOCOL_VERSION,
    methods: Object.keys(METHODS),
    hasModel: runtime !== undefined,
    activeTaskId: await tasks.active(),
  })),
  // The transport ends once it has answered.
  shutdown: method({}, () => null),

  "task/start": method(
    {
      objective: text,
      basisRevision: text.default(""),
      taskId: id.optional(),
      mode: z.enum(["change", "explain"]).optional(),
    },
    ({ taskId = `p-${randomBytes(3).toString("hex")}`, objective, ...rest }, { tasks, host }) =>
      tasks.create(
        plan.createPlanTask({
          id: taskId,
          objective: host.source?.redact?.(objective, "") ?? objective,
          ...rest,
        }),
      ),
  ),
  "task/restore": method({ task: plan.planTaskSchema }, ({ task }, { tasks }) => tasks.create(task)),
  "task/get": method(READ, ({ taskId }, { tasks }) => tasks.get(taskId)),
  "task/list": method({}, async (_, { tasks }) => ({ tasks: (await tasks.list()).map(summarizeTask) })),
  "tree/get": method({ ...READ, nodeId: id.optional() }, async ({ taskId, nodeId }, { tasks }) =>
    plan.planTree(await tasks.get(taskId), nodeId),
  ),
  "node/get": method({ ...READ, ...NODE }, async ({ taskId, nodeId }, { tasks }) =>
    plan.nodeDetail(await tasks.get(taskId), nodeId),
  ),
  "diff/get": method({ ...READ, diffId: id.optional(), nodeId: id.optional() }, async (params, { tasks }) =>
    requireDiff(await tasks.get(params.taskId), params),
  ),

  crystallize: modelled(NODE, plan.crystallizeNode),
  refine: modelled(NODE, plan.refineWithModel),
  "patch/draft": modelled(NODE, plan.draftPatch),
  "patch/draft-batch": modelled({ nodeIds: z.array(id), partial: z.boolean().optional() }, plan.draftPatches),
  "patch/repair": modelled({ ...NODE, patch: text.optional(), failure: text.optional() }, plan.repairPatch),
  "patch/extend": modelled({ ...NODE, failure: text.optional() }, plan.extendPatch),
  revise: modelled(REQUEST, plan.reviseWithModel),
  "uses/review": modelled({ obligationIds: z.array(id).optional() }, plan.reviewUses),
  explain: conversing(plan.explainProject),
  "message/route": conversing(plan.routeMessage),

  "domain/propose": mutation({ ...NODE, candidates: z.array(plan.approachSchema) }, plan.proposeDomain),
  "domain/challenge": mutation({ ...NODE, verdict: plan.verdictSchema }, plan.challengeDomain),
  "node/select": mutation({ ...NODE, candidateId: id }, plan.selectCandidate),
  "node/reject": mutation({ ...NODE, candidateId: id, reason: text.optional() }, plan.rejectCandidate),
  "node/revive": mutation({ candidateId: id }, plan.reviveCandidate),
  "node/reopen": mutation(NODE, plan.reopenNode),
  "node/constrain": mutation({ ...NODE, text }, plan.constrainNode),
  "node/refine": mutation({ ...NODE, children: z.array(plan.childSchema) }, plan.refineNode),
  "node/add": mutation({ nodeId: id.optional(), child: plan.childSchema }, plan.addNode),
  "node/drop": mutation(NODE, plan.dropNode),
  "request/add": mutation({ nodeId: id.optional(), text }, plan.addRequest),
  "request/plan": mutation(
    { ...REQUEST, changes: z.array(plan.changeSchema), note: text.optional() },
    plan.planRequest,
  ),
  "request/withdraw": mutation(REQUEST, plan.withdrawRequest),
  "uses/include": mutation({ paths: z.array(text).optional() }, plan.includeUses),
  "uses/waive": mutation(
    { waivers: z.array(plan.waiverSchema), isByModel: z.boolean().optional() },
    plan.waiveUses,
  ),
  "patch/attach": mutation(PATCH, plan.attachPatch),
  "patch/set": mutation({ patches: z.array(z.object(PATCH)) }, plan.setPatches),
  "path/restrict": mutation(
    { lockedPaths: z.array(text).optional(), allowedPaths: z.array(text).optional() },
    (task, params) => {
      if (params.lockedPaths ?? params.allowedPaths) return plan.restrictPaths(task, params);
      // A misspelt list would otherwise seem to have locked something.
      throw new GromitError("INVALID_ARGUMENT", "No list of paths is given.", {
        remedy: "Give lockedPaths or allowedPaths.",
      });
    },
  ),
  "node/stale": mutation({ path: text, ranges: z.array(range).optional() }, plan.markStale),
  "node/refresh": mutation({ nodeId: id.optional() }, async (task, params, host) =>
    plan.checkUses(await plan.refreshPatches(task, params, host), {}, host),
  ),
};

export const methodNamed = (name: string) => (Object.hasOwn(METHODS, name) ? METHODS[name] : undefined);
