import { explainUnknownArguments, GromitError } from "@gromit/errors/internal";
import {
  approachSchema,
  changeSchema,
  childSchema,
  listSubtree,
  type PlanTask,
  verdictSchema,
  waiverSchema,
} from "@gromit/plan/internal";
import * as z from "zod";
import type { PlanClient } from "../contract.js";
import { describeStatus } from "./status.js";

interface Tool {
  readonly description: string;
  readonly input: z.ZodObject;
  /** How often one session may call it, so that an agent can't loop for ever. Those with none only read. */
  readonly cap?: number;
  run(input: Readonly<Record<string, unknown>>, client: PlanClient): Promise<string>;
}

const TASK = { taskId: z.string().optional().describe("Defaults to the active task") };
const CHANGE = { ...TASK, expectedRevision: z.int().optional() };
const NODE = { ...CHANGE, nodeId: z.string() };
const PATCH = {
  ...NODE,
  patch: z.string().describe("A unified diff of the node's file"),
  assumptions: z.array(z.string()).optional(),
};

/** A misspelt `taskId` that was passed over would change the active task instead. */
function defineArguments(shape: z.ZodRawShape): z.ZodObject {
  return z.strictObject(shape, { error: explainUnknownArguments(Object.keys(shape)) });
}

async function loadTask({ taskId }: { taskId?: unknown }, client: PlanClient): Promise<PlanTask> {
  const id = taskId ?? (await client.call<{ activeTaskId: string | null }>("initialize")).activeTaskId;
  if (id === null)
    throw new GromitError("PLAN_NOT_FOUND", "There is no task yet.", { remedy: "Call plan_start." });
  return client.call("task/get", { taskId: id });
}

/** Answers with the status of the node, or of the whole plan if there is no such node any more. */
async function mutate(
  method: string,
  input: Parameters<Tool["run"]>[0],
  client: PlanClient,
): Promise<string> {
  const { id: taskId, revision } = await loadTask(input, client);
  const task = await client.call(method, { expectedRevision: revision, ...input, taskId });
  return describeStatus(task, Object.hasOwn(task.nodes, String(input.nodeId)) ? input.nodeId : undefined);
}

function step(method: string, cap: number, description: string, shape: z.ZodRawShape): Tool {
  return {
    description,
    cap,
    input: defineArguments({ ...NODE, ...shape }),
    run: (input, client) => mutate(method, input, client),
  };
}

export const TOOLS: Readonly<Record<string, Tool>> = {
  plan_start: {
    description:
      "Starts a plan. Then, for its root: propose, challenge and select an approach, refine it into files, and draft each.",
    cap: 8,
    input: defineArguments({
      objective: z.string(),
      basisRevision: z.string().optional(),
      taskId: z.string().optional(),
    }),
    run: async (input, client) => describeStatus(await client.call("task/start", input)),
  },
  plan_status: {
    description:
      "The plan's nodes, with their status, approaches, constraints and obligations; its open requests; and the uses that its patches break.",
    input: defineArguments({ ...TASK, nodeId: z.string().optional() }),
    run: async (input, client) => describeStatus(await loadTask(input, client), input.nodeId),
  },
  read_diff: {
    description: "The patches of a node and all below it.",
    input: defineArguments({ ...TASK, nodeId: z.string().optional() }),
    async run(input, client) {
      const task = await loadTask(input, client);
      const patches = listSubtree(task, input.nodeId as string | undefined).map(
        ({ diffId = "" }) => task.diffs[diffId]?.patch ?? "",
      );
      return patches.join("") || "There is no patch here yet.";
    },
  },
  propose_approaches: step("domain/propose", 32, "Offers 1 to 5 different approaches for a node.", {
    candidates: z.array(approachSchema),
  }),
  challenge_approaches: step(
    "domain/challenge",
    32,
    "Adds what the approaches lack, up to twice, or accepts them. Needed before one is selected.",
    {
      verdict: verdictSchema,
    },
  ),
  select_approach: step("node/select", 32, "Chooses one approach, and eliminates the others.", {
    candidateId: z.string(),
  }),
  refine_plan: step(
    "node/refine",
    48,
    "Splits a node into 1 to 16 children inside its path. A file's children are hunks.",
    {
      children: z.array(childSchema),
    },
  ),
  add_node: step("node/add", 96, "Gives a node one more child. The other nodes keep their patches.", {
    nodeId: z.string().optional().describe("Defaults to the deepest node that holds the child's path"),
    child: childSchema,
  }),
  drop_node: step(
    "node/drop",
    48,
    "Takes a node and all below it out of the plan. The others keep their patches.",
    {},
  ),
  revise_plan: {
    description:
      "Says which nodes an open request bears on. Then give each a new patch; for one that is applied, only the further change. If nothing can change, give no changes, and a note.",
    cap: 32,
    input: defineArguments({
      ...CHANGE,
      requestId: z.string(),
      changes: z.array(changeSchema),
      note: z.string().optional(),
    }),
    run: (input, client) => mutate("request/plan", input, client),
  },
  waive_uses: {
    description: "Says that open uses need no change. A certain use of a removed name can't be waived.",
    cap: 32,
    input: defineArguments({ ...CHANGE, waivers: z.array(waiverSchema) }),
    run: (input, client) => mutate("uses/waive", { ...input, isByModel: true }, client),
  },
  draft_file: step("patch/attach", 96, "Gives a file or hunk node its patch. No file is changed.", PATCH),
  repair_patch: step(
    "patch/attach",
    96,
    "Replaces a patch that was refused, is stale, or failed its tests.",
    PATCH,
  ),
};
