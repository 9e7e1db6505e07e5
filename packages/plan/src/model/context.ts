import { cutText } from "@gromit/text/internal";
import type { Host, ModelContext, ModelStep, PlanTask } from "../contract.js";
import { getPresentPath, isDelivered } from "../task/history.js";
import { listInstructions, listUsesInFile, type UseObligation } from "../task/open-work.js";
import { getDiff, getNode, listLineage, listSubtree, nodeDetail } from "../task/read.js";
import { describeCauses } from "./causes.js";
import { countFreeTokens, MIN_BUDGET, type PromptSize } from "./prompt-size.js";

/** How much of the other patches a model is shown, in characters for each token of the packet. */
const OTHERS_SHARE = 1;
const MAX_REASON = 300;
/** The rest are left for a later round. */
export const MAX_USES_SHOWN = 80;
/** Of the budget, for the lines around a use. */
const TOKENS_PER_USE = 100;
/** Of what the plan leaves free. Lookups need the rest. */
const PACKET_SHARE = 0.6;
/** The lines of the uses to mend matter more than the packet. */
const PACKET_SHARE_WITH_USES = 0.25;

export interface Subject {
  readonly task: PlanTask;
  readonly step: ModelStep;
  readonly host: Host;
  /** Added to the context. */
  readonly more?: Readonly<Record<string, unknown>>;
  /** The model is to write the node's patch, so it is shown the node's requests and uses. */
  readonly isDrafting?: boolean;
  /** What the packet is for, in place of the node. */
  readonly about?: { readonly text?: string; readonly paths?: readonly string[] };
}

export async function buildModelContext(subject: Subject, size: PromptSize): Promise<ModelContext> {
  const { task, step, host, more, about, isDrafting } = subject;
  const node = nodeDetail(task, step.nodeId);
  const { id, kind, reason, constraints, candidates } = node;
  const { source, signal } = host;
  const path = getPresentPath(task, node);
  const lineage = listLineage(task, id).map((each) => each.id);
  const touched = candidates
    .filter(({ status }) => status === "selected" || status === "open")
    .flatMap((each) => each.touchedPaths);
  const paths = [...new Set(about?.paths ?? [path, ...touched])];
  const text =
    about?.text ?? [...new Set([...listInstructions(task, id), reason, task.objective])].join("\n");

  const plan = {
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
    others: describeOthers(task, id, size.budget * OTHERS_SHARE),
    ...(isDrafting && describeDemands(task, id, size.budget)),
    ...more,
  };
  const share = plan.uses ? PACKET_SHARE_WITH_USES : PACKET_SHARE;
  const fitting = Math.floor(countFreeTokens(size, plan) * share);
  const budget = Math.min(size.budget, Math.max(MIN_BUDGET, fitting));
  return { ...plan, packet: (await source?.packet?.({ task: text, paths, budget, signal })) ?? "" };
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
export function describeDemands(task: PlanTask, nodeId: string, budget?: number) {
  const node = getNode(task, nodeId);
  const requestedChanges = listInstructions(task, nodeId);
  const uses = listShownUses(task, nodeId, budget);
  const hasAppliedPatch = isDelivered(getDiff(task, node)) || Boolean(node.earlierDiffIds?.length);
  return {
    ...(requestedChanges.length > 0 && { requestedChanges }),
    ...(uses.length > 0 && { uses: uses.map(describeUse), causes: describeCauses(task, uses) }),
    ...(hasAppliedPatch && { hasAppliedPatch }),
  };
}

function listShownUses(task: PlanTask, nodeId: string, budget = Number.POSITIVE_INFINITY): UseObligation[] {
  return listUsesInFile(task, nodeId).slice(0, Math.min(MAX_USES_SHOWN, budget / TOKENS_PER_USE));
}

/** A long file isn't shown whole, so the lines that must change are looked up without being asked for. */
export function listUseLookups(task: PlanTask, nodeId: string, budget: number): string[] {
  const uses = listShownUses(task, nodeId, budget);
  const ranges = uses.map(({ use }) => `${use.line}-${use.line + use.lineCount - 1}`);
  return uses[0] ? [`lines ${uses[0].use.path}:${ranges.join(",")}`] : [];
}

export const describeUse = ({ description, use }: UseObligation) => `${description}: ${use.text}`;
