// What the view's commands share: how they name the selection, and say where the plan stands.
import * as plan from "@gromit/plan/internal";
import { plural } from "@gromit/text/internal";
import type { View, Work } from "./state.js";

export const NOTHING_HERE = "The plan has nothing here.";

export const describeSelection = (view: View, node: plan.PlanNode, work: Work) => ({
  ...work,
  taskId: view.task?.id ?? "",
  nodeId: node.id,
});

export function countPatches(task: plan.PlanTask, nodeId?: string): number {
  return plan.listSubtree(task, nodeId).flatMap((node) => plan.listNodeDiffs(task, node)).length;
}

/** The approaches that `/1`, `/2` and so on stand for. */
export function listChoices({ task, row }: View): plan.Candidate[] {
  const candidates = task && row?.node ? plan.nodeDetail(task, row.node.id).candidates : [];
  return candidates.filter(({ status }) => status !== "rejected");
}

/** Goes to the first choice that is waiting at a node, if there is one, and says what comes next. */
export function settle(view: View, node?: plan.PlanNode, said?: string): string {
  const { task } = view;
  if (!task) return "";
  if (said) view.note = { title: "The agent says", text: said };
  const top = node && node.id in task.nodes ? node.id : task.rootNodeId;
  const waiting = plan.listSubtree(task, top).find(({ status }) => status === "domain");
  if (!waiting) return describeNextStep(task);
  view.moveTo(waiting);
  view.note = undefined;
  return `Choose an approach with /1 to /${listChoices(view).length}.`;
}

/** Of the whole plan, so that nothing open is out of sight. */
function describeNextStep(task: plan.PlanTask): string {
  const { requests, uses } = plan.countOpenWork(task);
  const state = plan.findState(task);
  if (requests > 0) return `Not met: ${plural(requests, "request")}. /develop tries again, or /dismiss.`;
  if (!plan.isDrafted(task.nodes[task.rootNodeId])) return "/develop drafts the rest.";
  if (uses > 0) return `Not mended: ${plural(uses, "use")}. Next: /include, or /dismiss.`;
  if (state === "applied") return "All applied. /commit commits it.";
  return state === "committed" ? "All committed." : "All drafted. Next: /verify, then /apply.";
}
