// Words for what a plan has still to do, although its nodes have patches.

import {
  countOpenWork,
  listOpenRequests,
  listOpenUses,
  listSubtree,
  listUses,
  type OpenWork,
  type PlanRequest,
  type PlanTask,
  type UseObligation,
} from "@gromit/plan/internal";
import { abbreviate, listSome, plural } from "@gromit/text/internal";

const MAX_QUOTED = 200;

export interface Section {
  readonly title: string;
  readonly items: readonly string[];
}

/** Empty if nothing is open. */
export function summarizeOpenWork({ requests, uses }: OpenWork): string {
  const parts = [requests > 0 && plural(requests, "open request"), uses > 0 && plural(uses, "open use")];
  return parts.filter(Boolean).join(", ");
}

export function isComplete(task: PlanTask, nodeId = task.rootNodeId): boolean {
  return task.nodes[nodeId]?.status === "ready" && summarizeOpenWork(countOpenWork(task, nodeId)) === "";
}

export function describeRequest(task: PlanTask, { text, waiting, note }: PlanRequest): string {
  const paths = [...new Set(waiting.flatMap(({ nodeId }) => task.nodes[nodeId]?.path ?? []))];
  const named = paths.map((path) => (path === "." ? "the plan" : path));
  const progress =
    paths.length > 0 ? `Still to change: ${listSome(named, 5)}.` : "Nothing is planned for it.";
  return [`"${abbreviate(text, MAX_QUOTED)}"`, progress, note && abbreviate(note, 2 * MAX_QUOTED)]
    .filter(Boolean)
    .join(" ");
}

export const describeUse = ({ description, use }: UseObligation) => `${description}: ${use.text}`;

/** Each list has at most `most` items, and then says how many more there are. */
export function listOpenSections(task: PlanTask, nodeId: string | undefined, most: number): Section[] {
  const requests = listOpenRequests(task, nodeId).map((request) => describeRequest(task, request));
  return keepFilled(
    [
      { title: "Open requests", items: requests },
      { title: "Open uses", items: listOpenUses(task, nodeId).map(describeUse) },
      { title: "Unchecked", items: listUnchecked(task) },
    ],
    most,
  );
}

export function listWaivedSections(task: PlanTask, nodeId: string | undefined, most: number): Section[] {
  const ids = new Set(listSubtree(task, nodeId).map(({ id }) => id));
  const items = listUses(task).flatMap(({ nodeId: own, description, waiver }) =>
    waiver && ids.has(own)
      ? `${description}. The ${waiver.by} says: ${abbreviate(waiver.reason, MAX_QUOTED)}`
      : [],
  );
  return keepFilled([{ title: "Waived uses", items }], most);
}

export function listUnchecked({ obligations }: PlanTask): string[] {
  return Object.values(obligations).flatMap(({ isUncheckedUses, description }) =>
    isUncheckedUses ? description : [],
  );
}

function keepFilled(sections: readonly Section[], most: number): Section[] {
  return sections
    .filter(({ items }) => items.length > 0)
    .map(({ title, items }) => ({
      title,
      items: items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items,
    }));
}
