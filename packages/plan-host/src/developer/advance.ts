import { GromitError, isGromitError } from "@gromit/errors";
import * as plan from "@gromit/plan/internal";
import type { PlanClient } from "@gromit/plan-server/contract";
import type { Selection } from "../contract.js";
import { findBatchCall, type ModelHost } from "./batch.js";
import { makeCall } from "./make-call.js";
import {
  type Call,
  findIncludingCall,
  findMendingCall,
  findNodeCall,
  listRequestCalls,
  listReviewCalls,
} from "./next-call.js";
import type { Scope } from "./scopes.js";

/** A model that keeps splitting its work would otherwise never be stopped. */
const MAX_STEPS = 400;
/** A model that has failed at so many nodes would fail at the rest too, at a price. */
const MAX_FAILURES = 3;
/** After these, another call may still succeed. */
const FAILURES_OF_ONE_CALL = [
  "PATH_LOCKED",
  "MODEL_OUTPUT_INVALID",
  "MODEL_CONTEXT_EXCEEDED",
  "FILE_UNREADABLE",
] as const;

interface Run {
  /** The keys of the calls that were made, and the ids of the nodes that were batched and the uses reviewed. */
  readonly made: Set<string>;
  /** By node, how many uses each call was to mend. */
  readonly useCounts: Map<string, number[]>;
  canBatch: boolean;
}

/** Makes calls until none is left. One node's failure doesn't hold up the others, and is thrown at the end. */
export async function advance(
  { client, host }: { client: PlanClient; host: ModelHost },
  selection: Selection,
  scope: Scope,
): Promise<undefined> {
  const run: Run = { made: new Set(), useCounts: new Map(), canBatch: true };
  const failures: unknown[] = [];
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const task = await client.call("task/get", { taskId: selection.taskId });
    const call = failures.length < MAX_FAILURES ? await chooseCall(task, scope(task), run, host) : undefined;
    if (!call && failures.length > 0) throw failures[0];
    if (!call) return undefined;

    recordCall(run, call);
    try {
      await makeCall(client, selection, call);
    } catch (error) {
      const isSelected = call.nodeId === (selection.nodeId ?? task.rootNodeId);
      if (isSelected || !isGromitError(error, ...FAILURES_OF_ONE_CALL)) throw error;
      if (call.method === "patch/draft-batch") run.canBatch = false;
      // A file may have been locked after it was planned, and the other two calls only save work.
      const isHarmless =
        error.code === "PATH_LOCKED" || ["patch/draft-batch", "uses/review"].includes(call.method);
      if (!isHarmless) failures.push(nameFailure(error, task.nodes[call.nodeId ?? ""]));
    }
  }
  throw new GromitError("PLAN_NODE_INVALID", `The plan is unfinished after ${MAX_STEPS} steps.`, {
    remedy: "Look it over, and develop it again.",
  });
}

function recordCall({ made, useCounts }: Run, { key, ids = [], nodeId, useCount }: Call): void {
  for (const each of [key, ...ids]) made.add(each);
  if (nodeId && useCount) useCounts.set(nodeId, [...(useCounts.get(nodeId) ?? []), useCount]);
}

function nameFailure(error: GromitError, node: plan.PlanNode | undefined): GromitError {
  if (!node || error.message.includes(node.path)) return error;
  return new GromitError(error.code, `${node.path}: ${error.message}`, {
    remedy: error.remedy,
    cause: error,
  });
}

async function chooseCall(
  task: plan.PlanTask,
  { nodes, requests = [], usesToInclude = [] }: ReturnType<Scope>,
  { made, useCounts, canBatch }: Run,
  host: ModelHost,
): Promise<Call | undefined> {
  const findNew = (calls: readonly (Call | undefined)[]) => calls.find((call) => call && !made.has(call.key));

  const revising = findNew(listRequestCalls(task, requests));
  if (revising) return revising;

  const pending = nodes.filter((node) => findNew([findNodeCall(task, node)]));
  const [first] = pending;
  const inScope = canBatch ? pending.filter(({ id }) => !made.has(id)) : [];
  if (first) return (await findBatchCall(task, first, { inScope, host })) ?? findNodeCall(task, first);

  const files = nodes.filter(({ kind }) => kind === "file");
  const uses = [...new Set([...files.flatMap(({ id }) => plan.listUsesInFile(task, id)), ...usesToInclude])];
  return findNew([
    ...listReviewCalls(task, uses, made),
    ...files.map((file) => findMendingCall(task, file, useCounts.get(file.id))),
    findIncludingCall(task, uses),
  ]);
}
