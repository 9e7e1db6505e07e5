import type { DraftError, PlanTask } from "@gromit/plan/internal";
import type { PlanClient } from "@gromit/plan-server/contract";
import type { Selection } from "../contract.js";
import { type Call, nameNode } from "./next-call.js";

const MAX_REPAIRS = 2;

/** A mutation of the task as it is now. */
export async function mutate(
  client: PlanClient,
  { taskId, signal }: Selection,
  method: string,
  params: object = {},
): Promise<PlanTask> {
  signal?.throwIfAborted();
  const { revision } = await client.call("task/get", { taskId });
  return client.call(method, { taskId, expectedRevision: revision, ...params }, { signal });
}

/** A draft that can't be used goes back to the model, with the reason. */
export async function makeCall(
  client: PlanClient,
  selection: Selection,
  { method, params, doing, nodeId }: Omit<Call, "key">,
  repairs = 0,
): Promise<void> {
  selection.onStep?.(doing);
  try {
    await mutate(client, selection, method, params);
  } catch (error) {
    const isBadDraft = error instanceof Error && "failure" in error && error.failure !== undefined;
    if (!isBadDraft || nodeId === undefined || repairs === MAX_REPAIRS) throw error;
    const { patch, failure } = error as DraftError;
    const node = await client.call<PlanTask["nodes"][string]>("node/get", {
      taskId: selection.taskId,
      nodeId,
    });
    const repair = { method: "patch/repair", params: { nodeId, patch, failure }, nodeId };
    await makeCall(client, selection, { ...repair, doing: `Repairing ${nameNode(node)}` }, repairs + 1);
  }
}
