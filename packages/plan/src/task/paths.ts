import { pathProblem } from "@gromit/patch/internal";
import { foldSpelling, isWithin } from "@gromit/text/internal";
import type { PlanTask } from "../contract.js";
import { refuse } from "./refuse.js";

/** A path from the repository's root, in the one form in which paths are compared. */
export function plainPath(given: string): string {
  const path =
    given
      .trim()
      .replace(/^(?:\.\/)+/, "")
      .replace(/(?<=[^/]|^\/)\/+$/, "") || ".";
  const problem = path === "." ? undefined : pathProblem(path);
  if (!problem) return path;
  throw refuse(
    "PATH_OUT_OF_SCOPE",
    `The path ${JSON.stringify(given)} ${problem}.`,
    "Give it from the repository's root.",
  );
}

/** On many disks, two spellings that differ in case or Unicode form are one file. */
const covers = (folder: string, path: string) => isWithin(foldSpelling(path), foldSpelling(folder));

/** A folder may hold locked files, and may be a way down to the allowed ones. */
export function assertOpen(
  { lockedPaths, allowedPaths }: PlanTask,
  path: string,
  { mayBeFolder = false } = {},
): void {
  const lock = lockedPaths.find((locked) => covers(locked, path));
  if (lock) throw refuse("PATH_LOCKED", `${path} is locked.`, `Leave ${lock} alone, or unlock it.`);
  const admits = (allowed: string) => isWithin(path, allowed) || (mayBeFolder && isWithin(allowed, path));
  if (allowedPaths.length > 0 && !allowedPaths.some(admits))
    throw refuse(
      "PATH_OUT_OF_SCOPE",
      `${path} is not an allowed path.`,
      `Keep within ${allowedPaths.join(", ")}.`,
    );
}

export function assertInside(path: string, folder: string): void {
  if (!isWithin(path, folder))
    throw refuse(
      "PATH_OUT_OF_SCOPE",
      `${path} is outside ${folder}.`,
      `Keep within ${folder}, or plan it higher up.`,
    );
}

/** One node owns a file, so that no two patches can disagree about it. */
export function assertUnowned(task: PlanTask, path: string, except?: string): void {
  const owned = [
    ...Object.values(task.nodes).flatMap(({ kind, id, path }) =>
      kind === "file" ? { nodeId: id, path } : [],
    ),
    ...Object.values(task.diffs).flatMap(({ nodeId, path, to, state }) => {
      // Until a rename is committed, the old path is a part of it.
      const paths = to === undefined ? [] : state === "committed" ? [to] : [path, to];
      return paths.map((each) => ({ nodeId, path: each }));
    }),
  ];
  const owner = owned.find(
    (each) => each.nodeId !== except && (covers(each.path, path) || covers(path, each.path)),
  );
  if (owner)
    throw refuse(
      "PLAN_NODE_INVALID",
      `Node ${owner.nodeId} has the file ${owner.path} already.`,
      "Change it there.",
    );
}
