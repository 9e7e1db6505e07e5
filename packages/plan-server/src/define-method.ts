import { describeIssues, GromitError } from "@gromit/errors/internal";
import type * as plan from "@gromit/plan/internal";
import * as z from "zod";
import type { Tasks } from "./tasks.js";

export interface Call {
  readonly tasks: Tasks;
  readonly host: plan.Host;
  readonly runtime?: plan.ModelRuntime;
}

export interface Method {
  /** It may take minutes, so later requests don't wait for it. */
  readonly usesModel?: boolean;
  run(params: unknown, call: Call): Promise<unknown>;
}

type Params<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

export const id = z.string();
export const text = z.string();
export const READ = { taskId: id };
const CHANGE = { ...READ, expectedRevision: z.int() };
const TUNING = {
  temperature: z.enum(["low", "normal", "high"]).optional(),
  lod: z.enum(["architecture", "file", "hunk"]).optional(),
};
const MESSAGE = { ...READ, ...TUNING, nodeId: id.optional(), message: text };

export function method<Shape extends z.ZodRawShape>(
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

export function mutation<Shape extends z.ZodRawShape>(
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

function requireRuntime({ runtime }: Call): plan.ModelRuntime {
  if (runtime) return runtime;
  throw new GromitError("MODEL_NOT_CONFIGURED", "This needs a model, and there is none.", {
    remedy: "Choose one with `gromit-plan setup`, and leave out --no-model.",
  });
}

export function modelled<Shape extends z.ZodRawShape>(
  shape: Shape,
  step: (
    runtime: plan.ModelRuntime,
    task: plan.PlanTask,
    params: Params<Shape>,
    host: plan.Host,
  ) => Promise<plan.PlanTask>,
): Method {
  const { run } = mutation({ ...TUNING, ...shape }, (task, params, host, call) =>
    step(requireRuntime(call), task, params as Params<Shape>, host),
  );
  return { run, usesModel: true };
}

export function conversing(answer: typeof plan.explainProject | typeof plan.routeMessage): Method {
  const { run } = method(MESSAGE, async (params, call) =>
    answer(requireRuntime(call), await call.tasks.get(params.taskId), params, call.host),
  );
  return { run, usesModel: true };
}
