import * as z from "zod";
import type { PlanMode, PlanNode, PlanTask } from "../contract.js";
import { checked } from "./refuse.js";
import { mode, taskId, words } from "./schemas.js";

const START = z.object({
  id: taskId,
  objective: words,
  basisRevision: z.string(),
  mode: mode.default("change"),
});

export function newNode(
  place: Pick<PlanNode, "id" | "parentId" | "kind" | "path" | "lod" | "reason">,
): PlanNode {
  return { ...place, status: "unresolved", childIds: [], candidateIds: [], challengesLeft: 0 };
}

export function createPlanTask(start: {
  readonly id: string;
  readonly objective: string;
  /** The commit that the plan starts from. It is only recorded: patches are bound to content. */
  readonly basisRevision: string;
  readonly mode?: PlanMode;
}): PlanTask {
  const { id, ...given } = checked(START, start, "task");
  const root = newNode({
    id: "root",
    parentId: null,
    kind: "root",
    path: ".",
    lod: "architecture",
    reason: given.objective,
  });
  return {
    id,
    revision: 0,
    ...given,
    rootNodeId: root.id,
    nodes: { root },
    candidates: {},
    constraints: {},
    obligations: {},
    diffs: {},
    lockedPaths: [],
    allowedPaths: [],
    nextId: 1,
  };
}
