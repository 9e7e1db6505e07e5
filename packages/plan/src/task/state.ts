import type { NodeStatus, PlanState, PlanTask } from "../contract.js";
import { getDiff, getNode } from "./read.js";

const UNDRAFTED: Readonly<Record<Exclude<NodeStatus, "ready" | "incomplete">, PlanState>> = {
  unresolved: "to do",
  domain: "choose",
  collapsed: "chosen",
  refined: "planned",
  stale: "stale",
};

/** One word for where a node stands, with what has become of its patches. The one that lags most decides. */
export function findState(task: PlanTask, nodeId = task.rootNodeId): PlanState {
  const node = getNode(task, nodeId);
  if (node.status !== "ready" && node.status !== "incomplete") return UNDRAFTED[node.status];
  const own = getDiff(task, node)?.state;
  const states = own ? [own] : node.childIds.map((id) => findState(task, id));
  const undelivered = states.filter((state) => state !== "applied" && state !== "committed");
  if (undelivered.length === 0) return states.includes("applied") ? "applied" : "committed";

  const results = Object.values(task.obligations)
    .filter((each) => each.nodeId === nodeId && each.command)
    .map(({ status }) => status);
  if (results.includes("failed") || undelivered.includes("failed")) return "failed";
  if (node.status === "incomplete") return "incomplete";
  const hasPassed = results.length > 0 && results.every((each) => each === "passed");
  return hasPassed || undelivered.every((state) => state === "verified") ? "verified" : "ready";
}
