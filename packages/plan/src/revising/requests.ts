import * as z from "zod";
import type { Host, PlanChange, PlanNode, PlanRequest, PlanTask, Step } from "../contract.js";
import { findFileNode, getPresentPath } from "../task/history.js";
import { LIMITS } from "../task/limits.js";
import { assertOpen, plainPath } from "../task/paths.js";
import { getNode } from "../task/read.js";
import { checked, refuse } from "../task/refuse.js";
import { addConstraint, begin, finish, removeFrom, revise, takeId, type Working } from "../task/revise.js";
import { changeSchema, words } from "../task/schemas.js";
import { insertNode } from "./add-node.js";
import { removeNode } from "./drop-node.js";

export type RequestStep = Step & { readonly requestId: string };

/** Records a follow-up, which is open until the plan meets it. It is a constraint on its node too. */
export function addRequest(
  task: PlanTask,
  step: Step & { readonly nodeId?: string; readonly text: string },
  { source }: Host = {},
): PlanTask {
  return revise(task, step, (working) => {
    const given = checked(words, step.text, "request");
    const text = source?.redact?.(given, "") ?? given;
    const { id: nodeId, status } = getNode(task, step.nodeId ?? task.rootNodeId);
    const isRepeated = Object.values(task.requests ?? {}).some(
      (each) => each.status === "open" && each.nodeId === nodeId && each.text === text,
    );
    if (isRepeated) return;

    addConstraint(working, { nodeId, text, source: "user" });
    // Where the way is still to be chosen, all that comes will follow the constraint.
    const isUndecided = status === "domain" || getNode(task, task.rootNodeId).childIds.length === 0;
    const waiting = isUndecided ? [{ nodeId, instruction: text }] : [];
    const id = takeId(working, "r");
    working.requests = { ...working.requests, [id]: { id, nodeId, text, status: "open", waiting } };
  });
}

/** Says which nodes a request bears on. The others keep their patches. With no change, it stays open. */
export async function planRequest(
  task: PlanTask,
  step: RequestStep & { readonly changes: readonly PlanChange[]; readonly note?: string | null },
  host: Host = {},
): Promise<PlanTask> {
  const working = begin(task, step);
  const request = getOpenRequest(working, step.requestId);
  const changes = checked(z.array(changeSchema).max(LIMITS.paths), step.changes, "changes");

  const waiting = [...request.waiting];
  // Drops come last, so that a folder whose one file is replaced isn't left empty on the way.
  for (const change of changes)
    if (change.kind !== "drop") waiting.push(await assignInstruction(working, change, host));
  for (const change of changes) if (change.kind === "drop") dropUnlessGone(task, working, change.nodeId);

  const note = step.note?.trim();
  if (note) Object.assign(request, { note });
  if (changes.length > 0) {
    const left = waiting.filter(({ nodeId }) => Object.hasOwn(working.nodes, nodeId));
    Object.assign(request, { waiting: left, status: left.length > 0 ? "open" : "met" });
  }
  return finish(task, working);
}

/** The plan no longer has to meet it. What was already changed for it stays. */
export function withdrawRequest(task: PlanTask, step: RequestStep): PlanTask {
  return revise(task, step, (working) => {
    const request = getOpenRequest(working, step.requestId);
    const texts = [request.text, ...request.waiting.map(({ instruction }) => instruction)];
    removeFrom(working.constraints, ({ source, text }) => source === "user" && texts.includes(text));
    Object.assign(request, { status: "withdrawn", waiting: [] });
  });
}

export function getOpenRequest({ requests = {} }: PlanTask, id: string): PlanRequest {
  const request = Object.hasOwn(requests, id) ? requests[id] : undefined;
  if (request?.status === "open") return request;
  const message = request ? `The request ${id} is ${request.status}.` : `There is no request "${id}".`;
  throw refuse("INVALID_ARGUMENT", message, "Take the id of an open request from the task.");
}

/** A node may have gone with its parent, or with its last child. */
function dropUnlessGone(before: PlanTask, task: Working, nodeId: string): void {
  if (Object.hasOwn(task.nodes, getNode(before, nodeId).id)) removeNode(task, nodeId);
}

async function assignInstruction(task: Working, change: Exclude<PlanChange, { kind: "drop" }>, host: Host) {
  const { instruction } = change;
  const insert = async (kind: "file" | "hunk", path: string) => {
    const added = await insertNode(task, { child: { kind, path, reason: instruction } }, host);
    return { nodeId: added.id, instruction };
  };
  const amend = async (node: PlanNode) => {
    if (node.childIds.length > 0 && node.kind === "file") return insert("hunk", node.path);
    assertAmendable(task, node);
    addConstraint(task, { nodeId: node.id, text: instruction, source: "user" });
    return { nodeId: node.id, instruction };
  };

  if (change.kind === "amend") return amend(getNode(task, change.nodeId));
  const planned = findFileNode(task, plainPath(change.path));
  return planned ? amend(planned) : insert("file", change.path);
}

function assertAmendable(task: PlanTask, node: PlanNode): void {
  if (node.childIds.length > 0)
    throw refuse(
      "PLAN_NODE_INVALID",
      `Node ${node.id} has no patch of its own.`,
      "Amend the files below it.",
    );
  assertOpen(task, getPresentPath(task, node), { mayBeFolder: node.kind !== "file" && node.kind !== "hunk" });
}
