import { describeIssues, type GromitError, isGromitError } from "@gromit/errors/internal";
import { cutText, parseLooseJson } from "@gromit/text/internal";
import type * as z from "zod";
import type { Host, ModelContext, ModelRuntime, ModelStep, Operation, PlanTask } from "../contract.js";
import { getDiff, listLineage, listSubtree, nodeDetail } from "../task/read.js";
import { refuse } from "../task/refuse.js";
import { OPERATIONS } from "./operations.js";

const BUDGET = 8000;
/** How much of the other patches a model is shown, in characters for each token of the packet. */
const OTHERS_SHARE = 1;

type Answer<Name extends Operation> = z.infer<(typeof OPERATIONS)[Name]["schema"]>;

export interface Question {
  readonly runtime: ModelRuntime;
  readonly task: PlanTask;
  readonly step: ModelStep;
  readonly host: Host;
  /** Added to the context. */
  readonly more?: Readonly<Record<string, unknown>>;
  /** What the packet is for, in place of the node. */
  readonly about?: { readonly text?: string; readonly paths?: readonly string[] };
}

export async function ask<Name extends Operation>(
  operation: Name,
  question: Question,
): Promise<Answer<Name>> {
  const { runtime, step, host } = question;
  const { temperature = "normal", lod = "file" } = step;
  const { value } = await runtime.call({
    operation,
    context: await buildModelContext(question),
    temperature,
    lod,
    signal: host.signal,
  });
  host.signal?.throwIfAborted();

  const { schema } = OPERATIONS[operation];
  const [key = ""] = Object.keys(schema.shape);
  const json = typeof value === "string" ? (parseLooseJson(value) ?? value) : value;
  // The answer's one part may come bare, or as one item in place of a list.
  const whole = schema.safeParse(json);
  const found = [whole, schema.safeParse({ [key]: json }), schema.safeParse({ [key]: [json] })].find(
    (each) => each.success,
  );
  if (found) return found.data as Answer<Name>;
  throw badOutput(operation, describeIssues(whole.error?.issues ?? []));
}

function badOutput(operation: Operation, problem: string): GromitError {
  return refuse(
    "MODEL_OUTPUT_INVALID",
    `The model's answer to ${operation} is unusable: ${problem}`,
    "Try again. The plan is unchanged.",
  );
}

/** A step that refuses the shape of a model's answer has met the model's fault, not the caller's. */
export function blame(operation: Operation): (error: unknown) => never {
  return (error) => {
    const isShape = isGromitError(error, "INVALID_ARGUMENT", "PLAN_NODE_INVALID", "PLAN_CANDIDATE_INVALID");
    throw isShape ? badOutput(operation, error.message) : error;
  };
}

async function buildModelContext({ task, step, host, more, about }: Question): Promise<ModelContext> {
  const { id, kind, path, reason, constraints, candidates } = nodeDetail(task, step.nodeId);
  const { source, budget = BUDGET, signal } = host;
  const lineage = listLineage(task, id).map((node) => node.id);
  const touched = candidates
    .filter(({ status }) => status === "selected" || status === "open")
    .flatMap((each) => each.touchedPaths);
  const paths = [...new Set(about?.paths ?? [path, ...touched])];
  const text = about?.text ?? [...new Set([reason, task.objective])].join("\n");

  let room = budget * OTHERS_SHARE;
  const others = listSubtree(task)
    .filter((node) => node.id !== id && node.childIds.length === 0 && node.kind !== "root")
    .map((node) => {
      const patch = getDiff(task, node)?.patch;
      const fits = patch !== undefined && patch.length <= room;
      if (fits) room -= patch.length;
      return { path: node.path, reason: cutText(node.reason, 300), ...(fits && { patch }) };
    });

  return {
    taskId: task.id,
    objective: task.objective,
    node: { id, kind, path, reason },
    constraints: constraints.map((each) => each.text),
    obligations: Object.values(task.obligations)
      .filter(({ nodeId }) => lineage.includes(nodeId))
      .map(({ description, command }) => (command ? `${description}: ${command.run}` : description)),
    rejections: Object.values(task.candidates)
      .filter(({ status }) => status === "rejected")
      .map(({ label, rationale, touchedPaths, reason }) => ({ label, rationale, touchedPaths, reason })),
    lockedPaths: task.lockedPaths,
    allowedPaths: task.allowedPaths,
    others,
    ...more,
    packet: (await source?.packet?.({ task: text, paths, budget, signal })) ?? "",
  };
}
