import { shortHash } from "@gromit/fact/internal/plain";
import type { Constraint, Obligation, PlanNode, PlanTask, Step } from "../contract.js";
import { countOpenWork } from "./open-work.js";
import { getNode, isDrafted, listSubtree } from "./read.js";
import { refuse } from "./refuse.js";

type Mutable<T> = { -readonly [Key in keyof T]: Mutable<T[Key]> };

/** A copy of a task that a step may change. */
export type Working = Mutable<PlanTask>;
export const workingNode = (task: Working, id: string) => getNode(task, id) as Mutable<PlanNode>;

export function assertCurrent(
  task: PlanTask,
  { taskId = task.id, expectedRevision = task.revision }: Step,
): void {
  if (taskId !== task.id)
    throw refuse("PLAN_NOT_FOUND", `This is not the task "${taskId}".`, `Give "${task.id}".`);
  if (expectedRevision !== task.revision) {
    const message = `The task is at revision ${task.revision}, not ${expectedRevision}.`;
    throw refuse(
      "PLAN_REVISION_STALE",
      message,
      "Get the task again, and check that the step still makes sense.",
    );
  }
}

export function begin(task: PlanTask, step: Step): Working {
  assertCurrent(task, step);
  return structuredClone(task) as Working;
}

/** The next revision, or `before` itself if nothing changed. */
export function finish(before: PlanTask, task: Working): PlanTask {
  updateParents(task);
  markIncomplete(task);
  return shortHash(task) === shortHash(before) ? before : { ...task, revision: before.revision + 1 };
}

function updateParents(task: Working): void {
  for (const { id, childIds } of listSubtree(task).reverse()) {
    if (childIds.length === 0) continue;
    const areAllDrafted = childIds.every((child) => isDrafted(getNode(task, child)));
    workingNode(task, id).status = areAllDrafted ? "ready" : "refined";
    if (areAllDrafted) noteNodeChanged(task, id);
  }
}

/** So that no client takes a node for done by its status alone. */
function markIncomplete(task: Working): void {
  for (const { id } of listSubtree(task).filter(isDrafted)) {
    const { requests, uses } = countOpenWork(task, id);
    workingNode(task, id).status = requests + uses > 0 ? "incomplete" : "ready";
  }
}

export function revise(task: PlanTask, step: Step, change: (task: Working) => void): PlanTask {
  const working = begin(task, step);
  change(working);
  return finish(task, working);
}

/** A request is met once it waits for no more nodes. */
export function noteNodeChanged(task: Working, nodeId: string): void {
  for (const request of Object.values(task.requests ?? {})) {
    if (!request.waiting.some((each) => each.nodeId === nodeId)) continue;
    request.waiting = request.waiting.filter((each) => each.nodeId !== nodeId);
    if (request.waiting.length === 0) request.status = "met";
  }
}

export const takeId = (task: Working, prefix: string) => `${prefix}${task.nextId++}`;

export function addConstraint(task: Working, constraint: Omit<Constraint, "id">): void {
  const { nodeId, text } = constraint;
  if (Object.values(task.constraints).some((each) => each.nodeId === nodeId && each.text === text)) return;
  const id = takeId(task, "k");
  task.constraints[id] = { id, ...constraint };
}

export function addObligation(task: Working, obligation: Omit<Obligation, "id">): void {
  const id = takeId(task, "o");
  task.obligations[id] = { id, ...obligation };
}

export function removeFrom<T>(records: Record<string, T>, isDoomed: (record: T) => boolean): void {
  for (const [id, record] of Object.entries(records)) if (isDoomed(record)) delete records[id];
}
