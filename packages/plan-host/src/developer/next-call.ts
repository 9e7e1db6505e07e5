// Chooses the call that takes a plan forward.

import * as plan from "@gromit/plan/internal";
import { indexBy, listSome, plural } from "@gromit/text/internal";

/** In characters. A model that wrote a longer one anew might lose a part of it. */
const LONG_PATCH = 20_000;
/** How often a file's uses may fail to grow fewer. A model that keeps writing new ones would never be done. */
const MAX_SETBACKS = 2;

export interface Call {
  readonly method: string;
  readonly params: object;
  /** In a few words, for the user. */
  readonly doing: string;
  /** A call is made once in a run. Its key is another once there is something new for it to do. */
  readonly key: string;
  /** Of the nodes or uses that a call for several is about. None is in two such calls. */
  readonly ids?: readonly string[];
  readonly nodeId?: string;
  /** How many uses it is to mend. */
  readonly useCount?: number;
}

export const nameNode = ({ kind, path }: plan.PlanNode) => (kind === "root" ? "the objective" : path);

/** Undefined if the node is done, or needs a person. */
export function findNodeCall(task: plan.PlanTask, node: plan.PlanNode): Call | undefined {
  const { id: nodeId, kind, lod, status, candidates, challengesLeft, diff } = plan.nodeDetail(task, node.id);
  const call = (method: string, doing: string, params = {}): Call => ({
    method,
    params: { nodeId, ...params },
    doing: `${doing} ${nameNode(node)}`,
    key: `${method} ${nodeId} ${status}`,
    nodeId,
  });

  const [only, other] = candidates.filter((each) => each.status === "open");
  if (status === "stale") return call("patch/repair", "Repairing");
  if (status === "domain") {
    const isObvious = only && !other && challengesLeft === 0;
    return isObvious
      ? call("node/select", "Adopting the one approach for", { candidateId: only.id })
      : undefined;
  }
  if (diff && plan.listInstructions(task, nodeId).length > 0) return call(chooseRewriting(diff), "Revising");
  if (status !== "unresolved" && status !== "collapsed") return undefined;
  if (kind === "file" && lod === "hunk") return call("refine", "Planning", { lod });
  if (kind === "file" || kind === "hunk") return call("patch/draft", "Drafting");
  return status === "collapsed" ? call("refine", "Planning") : call("crystallize", "Finding approaches for");
}

/** The method that changes what a node's patch does. */
export function chooseRewriting(
  diff: plan.PlanDiff,
  { mayExtend = diff.patch.length > LONG_PATCH } = {},
): string {
  if (plan.isDelivered(diff)) return "patch/draft";
  return mayExtend && diff.action === "modify" ? "patch/extend" : "patch/repair";
}

/** They come before all else, since a request may drop what would be drafted. */
export function listRequestCalls(task: plan.PlanTask, requests: readonly plan.PlanRequest[]): Call[] {
  if (plan.listSubtree(task).length === 1) return [];
  return requests
    .filter((request) => plan.isUnplanned(task, request))
    .map(({ id }) => ({
      method: "revise",
      params: { requestId: id },
      doing: "Finding what the request bears on",
      key: `revise ${id}`,
    }));
}

/** Before any use is mended, since a doubtful one may need no change. */
export function listReviewCalls(
  task: plan.PlanTask,
  uses: readonly plan.UseObligation[],
  made: ReadonlySet<string>,
): Call[] {
  const obligationIds = uses
    .filter((each) => plan.isDoubtful(task, each) && !made.has(each.id))
    .slice(0, plan.MAX_USES_SHOWN)
    .map(({ id }) => id);
  const doing = `Reviewing ${plural(obligationIds.length, "use")}`;
  const call = {
    method: "uses/review",
    params: { obligationIds },
    doing,
    key: obligationIds.join(),
    ids: obligationIds,
  };
  return obligationIds.length > 0 ? [call] : [];
}

/**
 * For a file whose own patch leaves uses in it. It is asked again only for other uses than before.
 * `earlierCounts` are how many it had at each such call of this run.
 */
export function findMendingCall(
  task: plan.PlanTask,
  node: plan.PlanNode,
  earlierCounts: readonly number[] = [],
): Call | undefined {
  const diff = task.diffs[node.diffId ?? ""];
  if (node.kind !== "file" || !diff || !plan.isDrafted(node)) return undefined;
  const ids = plan.listUsesInFile(task, node.id).map(({ id }) => id);
  const counts = [...earlierCounts, ids.length];
  const setbacks = earlierCounts.filter((count, at) => (counts[at + 1] ?? 0) >= count).length;
  if (ids.length === 0 || setbacks > MAX_SETBACKS) return undefined;
  return {
    method: chooseRewriting(diff, { mayExtend: true }),
    params: { nodeId: node.id },
    doing: `Mending ${plural(ids.length, "use")} in ${node.path}`,
    key: `mend ${node.id} ${ids}`,
    useCount: ids.length,
    nodeId: node.id,
  };
}

export function findIncludingCall(
  task: plan.PlanTask,
  uses: readonly plan.UseObligation[],
): Call | undefined {
  const paths = [...indexBy(uses, ({ use }) => [use.path])]
    .filter(([path, inFile]) => plan.draftNodeFor(task, path, inFile))
    .map(([path]) => path);
  const doing = `Planning the uses in ${listSome(paths, 2)}`;
  return paths.length > 0
    ? { method: "uses/include", params: { paths }, doing, key: `include ${paths}` }
    : undefined;
}
