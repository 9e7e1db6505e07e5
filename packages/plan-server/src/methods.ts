import { randomBytes } from "node:crypto";
import { describeIssues, GromitError } from "@gromit/errors";
import * as plan from "@gromit/plan";
import * as z from "zod";
import type { TaskSummary } from "./contract.js";
import type { Tasks } from "./tasks.js";

const PROTOCOL_VERSION = 1;

export interface Call {
  readonly tasks: Tasks;
  readonly host: plan.Host;
  readonly runtime?: plan.ModelRuntime;
}

interface Method {
  /** It may take minutes, so later requests don't wait for it. */
  readonly usesModel?: boolean;
  run(params: unknown, call: Call): Promise<unknown>;
}

type Params<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

const id = z.string();
const text = z.string();
const line = z.int().min(1);
const READ = { taskId: id };
const CHANGE = { ...READ, expectedRevision: z.int() };
const NODE = { nodeId: id };
const TUNING = {
  temperature: z.enum(["low", "normal", "high"]).optional(),
  lod: z.enum(["architecture", "file", "hunk"]).optional(),
};
const PATCH = { ...NODE, patch: text, assumptions: z.array(text).optional() };
const MESSAGE = { ...READ, ...TUNING, nodeId: id.optional(), message: text };
const range = z.union([
  z.tuple([line, line]),
  z.object({ start: line, end: line }).transform(({ start, end }) => [start, end] as const),
]);

function method<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (params: Params<Shape>, call: Call) => unknown,
): Method {
  const schema = z.object(shape);
  return {
    async run(params, call) {
      const parsed = schema.safeParse(params ?? {});
      if (parsed.success) return run(parsed.data, call);
      const remedy = `The parameters are ${Object.keys(shape).join(", ") || "none"}.`;
      throw new GromitError("INVALID_ARGUMENT", `Invalid params: ${describeIssues(parsed.error.issues)}`, {
        remedy,
      });
    },
  };
}

function mutation<Shape extends z.ZodRawShape>(
  shape: Shape,
  step: (
    task: plan.PlanTask,
    params: Params<Shape>,
    host: plan.Host,
    call: Call,
  ) => plan.PlanTask | Promise<plan.PlanTask>,
): Method {
  return method({ ...CHANGE, ...shape }, (given, call) => {
    const params = given as Params<Shape> & Params<typeof CHANGE>;
    return call.tasks.change(params.taskId, (task) => step(task, params, call.host, call));
  });
}

function runtimeOf({ runtime }: Call): plan.ModelRuntime {
  if (runtime) return runtime;
  throw new GromitError("MODEL_NOT_CONFIGURED", "This needs a model, and there is none.", {
    remedy: "Choose one with `gromit-plan setup`, and leave out --no-model.",
  });
}

function modelled<Shape extends z.ZodRawShape>(
  shape: Shape,
  step: (
    runtime: plan.ModelRuntime,
    task: plan.PlanTask,
    params: Params<Shape>,
    host: plan.Host,
  ) => Promise<plan.PlanTask>,
): Method {
  const { run } = mutation({ ...TUNING, ...shape }, (task, params, host, call) =>
    step(runtimeOf(call), task, params as Params<Shape>, host),
  );
  return { run, usesModel: true };
}

function conversing(answer: typeof plan.explainProject | typeof plan.routeMessage): Method {
  const { run } = method(MESSAGE, async (params, call) =>
    answer(runtimeOf(call), await call.tasks.get(params.taskId), params, call.host),
  );
  return { run, usesModel: true };
}

function summaryOf({ id, objective, revision, nodes, rootNodeId }: plan.PlanTask): TaskSummary {
  return { id, objective, revision, status: nodes[rootNodeId]?.status ?? "unresolved" };
}

function diffIn(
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
  "task/list": method({}, async (_, { tasks }) => ({ tasks: (await tasks.list()).map(summaryOf) })),
  "tree/get": method({ ...READ, nodeId: id.optional() }, async ({ taskId, nodeId }, { tasks }) =>
    plan.planTree(await tasks.get(taskId), nodeId),
  ),
  "node/get": method({ ...READ, ...NODE }, async ({ taskId, nodeId }, { tasks }) =>
    plan.nodeDetail(await tasks.get(taskId), nodeId),
  ),
  "diff/get": method({ ...READ, diffId: id.optional(), nodeId: id.optional() }, async (params, { tasks }) =>
    diffIn(await tasks.get(params.taskId), params),
  ),

  crystallize: modelled(NODE, plan.crystallizeNode),
  refine: modelled(NODE, plan.refineWithModel),
  "patch/draft": modelled(NODE, plan.draftPatch),
  "patch/draft-batch": modelled({ nodeIds: z.array(id) }, plan.draftPatches),
  "patch/repair": modelled({ ...NODE, patch: text.optional(), failure: text.optional() }, plan.repairPatch),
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
  "node/refresh": mutation({ nodeId: id.optional() }, plan.refreshPatches),
};

export const methodNamed = (name: string) => (Object.hasOwn(METHODS, name) ? METHODS[name] : undefined);
