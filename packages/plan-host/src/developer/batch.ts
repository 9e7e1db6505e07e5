import { isGromitError } from "@gromit/errors";
import * as plan from "@gromit/plan/internal";
import { BYTES_PER_TOKEN, listSome } from "@gromit/text/internal";
import { WHOLE_SHARE } from "../source/packet.js";
import { type Call, findNodeCall } from "./next-call.js";

/** What the server drafts with. */
export type ModelHost = plan.Host & { readonly runtime?: plan.ModelRuntime };

/** One answer must hold all of their patches. */
const MAX_FILES = 6;

/**
 * One call for a file and the siblings after it that await their first patch. It takes only as many as one
 * packet can show whole, so a long file is drafted alone, with a packet of its own.
 */
export async function findBatchCall(
  task: plan.PlanTask,
  first: plan.PlanNode,
  { inScope, host }: { inScope: readonly plan.PlanNode[]; host: ModelHost },
): Promise<Call | undefined> {
  const awaitsDraft = (node: plan.PlanNode) =>
    node.kind === "file" && !node.diffId && findNodeCall(task, node)?.method === "patch/draft";
  if (!awaitsDraft(first)) return undefined;
  const siblings = inScope.filter((node) => node.parentId === first.parentId && awaitsDraft(node));

  const { budget } = await plan.choosePromptSize(host.runtime, "draft-patches", host);
  let room = budget * WHOLE_SHARE * BYTES_PER_TOKEN;
  const batch: plan.PlanNode[] = [];
  for (const node of siblings) {
    const length = batch.length < MAX_FILES ? await measureDraftable(task, node, host) : undefined;
    if (length === undefined || length > room) continue;
    room -= length;
    batch.push(node);
  }
  if (batch.length < 2 || batch[0]?.id !== first.id) return undefined;

  const nodeIds = batch.map(({ id }) => id);
  const paths = batch.map(({ path }) => path);
  const doing = `Drafting ${listSome(paths, 2)}`;
  return {
    method: "patch/draft-batch",
    params: { nodeIds, partial: true },
    doing,
    key: nodeIds.join(),
    ids: nodeIds,
  };
}

/** Undefined for a file that is locked or can't be read, which would fail the whole call. */
async function measureDraftable(task: plan.PlanTask, node: plan.PlanNode, { source }: plan.Host) {
  try {
    plan.assertDraftable(task, node);
    return (await source?.read(node.path))?.length ?? 0;
  } catch (error) {
    if (isGromitError(error)) return undefined;
    throw error;
  }
}
