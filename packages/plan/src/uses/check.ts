// Keeps an obligation for each use that the plan's patches break.

import { getErrorMessage } from "@gromit/errors/internal";
import { LEFTOVER_VERBS, shortHash } from "@gromit/fact/internal/plain";
import type { FileChange } from "@gromit/patch";
import { compareText, indexBy } from "@gromit/text/internal";
import type { BrokenUses, Host, PlanTask, Step, TrackedUse } from "../contract.js";
import { changesToApply } from "../patches/deliver.js";
import { refreshPatches } from "../patches/drift.js";
import { isDelivered } from "../task/history.js";
import { listUses } from "../task/open-work.js";
import { addObligation, begin, finish, removeFrom, takeId, type Working } from "../task/revise.js";
import { followDeliveredUses } from "./follow.js";
import { locateInPresentFiles } from "./locate.js";

const NONE: BrokenUses = { uses: [], unchecked: [] };

/** Differs whenever the patches could break other uses. */
export function stampPatches({ diffs, nodes }: PlanTask): string {
  return shortHash(
    Object.values(diffs).map(({ id, nodeId, patch, state }) => [
      id,
      patch,
      state === "drafted",
      nodes[nodeId]?.status === "stale",
    ]),
  );
}

/**
 * Asks the source which uses the drafted patches break. Those of an applied patch are followed by their text,
 * since the files no longer show what it removed. With `aboutToApply`, it also records the uses which that
 * subtree breaks and other patches mend, as those may yet be dropped.
 */
export async function checkUses(
  task: PlanTask,
  step: Step & { readonly aboutToApply?: string } = {},
  host: Host = {},
): Promise<PlanTask> {
  const working = begin(task, step);
  if (!host.source?.findBrokenUses) return task;
  try {
    const { uses, unchecked } = await searchUses(task, step.aboutToApply, host);
    recordUses(working, keepOneForEachLine(uses));
    recordUnchecked(working, unchecked);
  } catch (error) {
    if (host.signal?.aborted) throw error;
    // A patch is worth keeping even if its uses can't be searched for. Those that were known stay.
    recordUnchecked(working, [`any file (${getErrorMessage(error)})`]);
  }
  return finish(task, working);
}

async function searchUses(task: PlanTask, aboutToApply: string | undefined, host: Host) {
  // A patch that no longer fits has no say, even if nothing has marked it stale yet.
  const fitting = await refreshPatches(task, {}, host);
  const changes = await changesToApply(fitting, { partial: true }, host);
  const { uses: found, unchecked } = await findBrokenUses(changes, host);
  const uses = [
    ...(await followDeliveredUses(fitting, changes, host)),
    ...locateInPresentFiles(fitting, changes, found),
  ];
  if (aboutToApply !== undefined) {
    const part = await changesToApply(fitting, { nodeId: aboutToApply, partial: true }, host);
    if (shortHash(part) !== shortHash(changes))
      uses.push(...(await findUsesMendedLater(fitting, part, host)));
  }
  return { uses, unchecked };
}

async function findBrokenUses(changes: readonly FileChange[], { source, signal }: Host): Promise<BrokenUses> {
  return (changes.length > 0 && (await source?.findBrokenUses?.(changes, { signal }))) || NONE;
}

async function findUsesMendedLater(task: PlanTask, part: readonly FileChange[], host: Host) {
  const drafted = Object.values(task.diffs).filter((diff) => !isDelivered(diff));
  return locateInPresentFiles(task, part, (await findBrokenUses(part, host)).uses).flatMap((use) => {
    const mender = drafted.find(({ id, path }) => path === use.path && id !== use.brokenBy);
    return mender ? { ...use, mendedBy: mender.id } : [];
  });
}

function keepOneForEachLine(uses: readonly TrackedUse[]): TrackedUse[] {
  const byLine = indexBy(uses, ({ path, line, text }) => [`${path}\n${line}\n${text}`]);
  return [...byLine.values()]
    .flatMap((same) => same.find(({ mendedBy }) => !mendedBy) ?? same.slice(0, 1))
    .sort((left, right) => compareText(left.path, right.path) || left.line - right.line);
}

/** A use that was known keeps its id and its waiver, wherever its line has moved. */
function recordUses(task: Working, uses: readonly TrackedUse[]): void {
  const identify = ({ path, name, text }: TrackedUse) => `${path}\n${name}\n${text}`;
  const known = indexBy(listUses(task), ({ use }) => [identify(use)]);
  const kept = new Set<string>();
  for (const use of uses) {
    const nodeId = task.diffs[use.brokenBy]?.nodeId;
    if (nodeId === undefined) continue;
    const alike = known.get(identify(use))?.filter((each) => !kept.has(each.id)) ?? [];
    const { id, waiver } = alike.find((each) => each.use.line === use.line) ??
      alike[0] ?? { id: takeId(task, "o") };
    const status = waiver ? "waived" : use.mendedBy ? "drafted" : "open";
    task.obligations[id] = {
      id,
      nodeId,
      description: describeUse(use),
      status,
      use,
      ...(waiver && { waiver }),
    };
    kept.add(id);
  }
  removeFrom(task.obligations, ({ id, use }) => use !== undefined && !kept.has(id));
}

function describeUse({ path, line, name, change, certainty }: TrackedUse): string {
  if (change === "removed") return `${path}:${line} ${LEFTOVER_VERBS[certainty]} ${name}`;
  return `${path}:${line} ${certainty === "resolved" ? "uses" : "may use"} ${name}, whose signature changes`;
}

function recordUnchecked(task: Working, unchecked: readonly string[]): void {
  const description = `Not searched for uses: ${unchecked.join("; ")}`;
  removeFrom(task.obligations, (each) => each.isUncheckedUses === true && each.description !== description);
  if (unchecked.length > 0 && !Object.values(task.obligations).some((each) => each.isUncheckedUses))
    addObligation(task, {
      nodeId: task.rootNodeId,
      description,
      status: "unverified",
      isUncheckedUses: true,
    });
}
