// Words for what a plan has still to do, although its nodes have patches.

import {
  listOpenRequests,
  listSubtree,
  listUses,
  type OpenWork,
  type PlanRequest,
  type PlanTask,
  type UseObligation,
} from "@gromit/plan/internal";
import { abbreviate, indexBy, listSome, plural } from "@gromit/text/internal";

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

function describeRequest(task: PlanTask, { text, waiting, note }: PlanRequest): string {
  const paths = [...new Set(waiting.flatMap(({ nodeId }) => task.nodes[nodeId]?.path ?? []))];
  const named = paths.map((path) => (path === "." ? "the plan" : path));
  const progress =
    paths.length > 0 ? `Still to change: ${listSome(named, 5)}.` : "Nothing is planned for it.";
  return [`"${abbreviate(text, MAX_QUOTED)}"`, progress, note && abbreviate(note, 2 * MAX_QUOTED)]
    .filter(Boolean)
    .join(" ");
}

/** About `most` uses, and some of each file, so that one with many doesn't hide the others. */
export function sampleUses(uses: readonly UseObligation[], most: number) {
  const all = [...indexBy(uses, ({ use }) => [use.path])];
  const perFile = Math.max(1, Math.floor(most / all.length));
  const files = all.slice(0, most).map(([path, inFile]) => ({
    path,
    shown: inFile.slice(0, perFile),
    more: Math.max(0, inFile.length - perFile),
  }));
  const moreFiles = all.length - files.length;
  return { files, rest: moreFiles > 0 ? [`and those in ${plural(moreFiles, "more file")}`] : [] };
}

export function buildRequestSection(task: PlanTask, nodeId: string | undefined): Section {
  return {
    title: "Open requests",
    items: listOpenRequests(task, nodeId).map((each) => describeRequest(task, each)),
  };
}

/** Those of one file with one reason are one item. */
export function buildWaivedSection(task: PlanTask, nodeId: string | undefined): Section {
  const ids = new Set(listSubtree(task, nodeId).map(({ id }) => id));
  const groups = indexBy(listUses(task), ({ nodeId: own, use, waiver }) =>
    waiver && ids.has(own) ? [`${use.path}\n${waiver.by}\n${waiver.reason}`] : [],
  );
  const items = [...groups.values()].map((uses) => {
    const places = listSome(
      uses.map(({ use }) => `${use.path}:${use.line}`),
      3,
    );
    const { by, reason = "" } = uses[0]?.waiver ?? {};
    return `${places}, by the ${by}: ${abbreviate(reason, MAX_QUOTED)}`;
  });
  return { title: "Waived uses", items };
}

export function listUnchecked({ obligations }: PlanTask): string[] {
  return Object.values(obligations).flatMap(({ isUncheckedUses, description }) =>
    isUncheckedUses ? description : [],
  );
}
