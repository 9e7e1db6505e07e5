import * as z from "zod";
import type { NodeStep, PlanTask, Step } from "../contract.js";
import { LIMITS } from "../task/limits.js";
import { plainPath } from "../task/paths.js";
import { getNode } from "../task/read.js";
import { checked } from "../task/refuse.js";
import { addConstraint, revise } from "../task/revise.js";
import { words } from "../task/schemas.js";

/** Binds all later work on a node, and below it. */
export function constrainNode(task: PlanTask, step: NodeStep & { readonly text: string }): PlanTask {
  return revise(task, step, (working) => {
    const text = checked(words, step.text, "constraint");
    addConstraint(working, { nodeId: getNode(task, step.nodeId).id, text, source: "user" });
  });
}

/** Each list that is given replaces the task's. A patch that is there already stays, but can't be applied. */
export function restrictPaths(
  task: PlanTask,
  step: Step & { readonly lockedPaths?: readonly string[]; readonly allowedPaths?: readonly string[] },
): PlanTask {
  return revise(task, step, (working) => {
    for (const list of ["lockedPaths", "allowedPaths"] as const) {
      const paths = checked(z.array(z.string()).max(LIMITS.paths), step[list] ?? task[list], list);
      working[list] = [...new Set(paths.map(plainPath))].sort();
    }
  });
}
