import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { GromitError } from "@gromit/errors";
import { realPath } from "@gromit/files";
import { createDiskSpeller } from "@gromit/files/internal/spelling";
import { workTreeAround } from "@gromit/repo/internal/work-tree";
import { withoutLines } from "../queries/paths.js";

/** Checked by hand, since a hook can't afford to load a schema library. */
function assertPath(path: unknown): void {
  if (typeof path === "string") return;
  throw new GromitError("INVALID_ARGUMENT", `A path must be a string, not ${typeof path}.`, {
    remedy: "Give one file or folder.",
  });
}

export function toAbsolute(path: string): string {
  assertPath(path);
  return realPath(resolve(path));
}

export function existing(folder: string): string {
  const path = toAbsolute(folder);
  if (existsSync(path)) return path;
  throw new GromitError("FILE_NOT_FOUND", `${path} doesn't exist.`, { remedy: "Check the path." });
}

/** The file that a user means, which need not exist. */
export function resolveTypedPath(typed: string, from: string): { start: string; absolute: string } {
  assertPath(typed);
  // An agent's folder may be gone by the time that its hook runs.
  const start = isAbsolute(typed) ? toAbsolute(from) : existing(from);
  const literal = nearest(typed, start);
  return { start, absolute: existsSync(literal) ? literal : nearest(withoutLines(typed), start) };
}

/** From the folder that the user is in, or else from the root. The last part isn't followed, since a link is a file too. */
function nearest(typed: string, start: string): string {
  const root = workTreeAround(start)?.root ?? start;
  const places = [...new Set([resolve(start, typed), resolve(root, typed)])].map(createDiskSpeller(root));
  const [place = typed] = places.sort((left, right) => countMissingNames(left) - countMissingNames(right));
  return join(realPath(dirname(place)), basename(place));
}

function countMissingNames(path: string): number {
  return existsSync(path) || dirname(path) === path ? 0 : 1 + countMissingNames(dirname(path));
}
