import { cutText } from "@gromit/text/internal";
import type { Host, ModelContext, ModelStep, PlanTask } from "../contract.js";
import { getPresentPath, isDelivered } from "../task/history.js";
import { LIMITS } from "../task/limits.js";
import { listInstructions, listUsesInFile, type UseObligation } from "../task/open-work.js";
import { getDiff, getNode, listLineage, listSubtree, nodeDetail } from "../task/read.js";
import { describeCauses } from "./causes.js";

/** How much of the other patches a model is shown, in characters for each token of the packet. */
const OTHERS_SHARE = 1;
const MAX_REASON = 300;
/** The rest are left for a later round. */
export const MAX_USES_SHOWN = 80;

export interface Subject {
  readonly task: PlanTask;
  readonly step: ModelStep;
  readonly host: Host;
  /** Added to the context. */
  readonly more?: Readonly<Record<string, unknown>>;
  /** What the packet is for, in place of the node. */
  readonly about?: { readonly text?: string; readonly paths?: readonly string[] };
}

export async function buildModelContext({ task, step, host, more, about }: Subject): Promise<ModelContext> {
  const node = nodeDetail(task, step.nodeId);
  const { id, kind, reason, constraints, candidates } = node;
  const { source, budget = LIMITS.budget, signal } = host;
  const path = getPresentPath(task, node);
  const lineage = listLineage(task, id).map((each) => each.id);
  const touched = candidates
    .filter(({ status }) => status === "selected" || status === "open")
    .flatMap((each) => each.touchedPaths);
  const paths = [...new Set(about?.paths ?? [path, ...touched])];
  const text =
    about?.text ?? [...new Set([...listInstructions(task, id), reason, task.objective])].join("\n");

  return {
    taskId: task.id,
    objective: task.objective,
    node: { id, kind, path, reason },
    constraints: constraints.map((each) => each.text),
    obligations: Object.values(task.obligations)
      .filter(({ nodeId, use, isUncheckedUses }) => lineage.includes(nodeId) && !use && !isUncheckedUses)
      .map(({ description, command }) => (command ? `${description}: ${command.run}` : description)),
    rejections: Object.values(task.candidates)
      .filter(({ status }) => status === "rejected")
      .map(({ label, rationale, touchedPaths, reason }) => ({ label, rationale, touchedPaths, reason })),
    lockedPaths: task.lockedPaths,
    allowedPaths: task.allowedPaths,
    others: describeOthers(task, id, budget * OTHERS_SHARE),
    ...more,
    packet: (await source?.packet?.({ task: text, paths, budget, signal })) ?? "",
  };
}

function describeOthers(task: PlanTask, ownId: string, characters: number): ModelContext["others"] {
  let room = characters;
  return listSubtree(task)
    .filter((node) => node.id !== ownId && node.childIds.length === 0 && node.kind !== "root")
    .map((node) => {
      const diff = getDiff(task, node);
      const fits = diff !== undefined && diff.patch.length <= room;
      if (fits) room -= diff.patch.length;
      return {
        nodeId: node.id,
        path: getPresentPath(task, node),
        reason: cutText(node.reason, MAX_REASON),
        ...(fits && { patch: diff.patch }),
        ...(isDelivered(diff) && { isApplied: true }),
      };
    });
}

/** What a node's next patch must do beyond its reason. A key is there only if it says something. */
export function describeDemands(task: PlanTask, nodeId: string) {
  const node = getNode(task, nodeId);
  const requestedChanges = listInstructions(task, nodeId);
  const uses = listUsesInFile(task, nodeId).slice(0, MAX_USES_SHOWN);
  const hasAppliedPatch = isDelivered(getDiff(task, node)) || Boolean(node.earlierDiffIds?.length);
  return {
    ...(requestedChanges.length > 0 && { requestedChanges }),
    ...(uses.length > 0 && { uses: uses.map(describeUse), causes: describeCauses(task, uses) }),
    ...(hasAppliedPatch && { hasAppliedPatch }),
  };
}

export const describeUse = ({ description, use }: UseObligation) => `${description}: ${use.text}`;
