import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { GromitError, hasErrno } from "@gromit/errors/internal";
import type { Repo } from "@gromit/repo";
import { pathWithin } from "@gromit/text/internal";

/** A path with links resolved, as far as it exists. */
export function realPath(path: string): string {
  if (!existsSync(path)) return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  try {
    return realpathSync.native(path);
  } catch (error) {
    // `/dev/stdout` can lead to a pipe, which has no path.
    if (hasErrno(error, "ENOENT")) return path;
    throw error;
  }
}

/** Gromit writes to its cells and deletes them, so neither side may hold the other. */
export function assertApart(workspace: string, { root, commonDir }: Repo): void {
  const cells = realPath(join(workspace, "projects"));
  const mainRoot = basename(commonDir) === ".git" ? dirname(commonDir) : commonDir;
  const holder = [root, mainRoot].find((folder) => pathWithin(folder, cells));
  if (!holder && !pathWithin(cells, root)) return;
  const message = holder
    ? `The workspace ${workspace} is inside the repository ${holder}, which Gromit never writes to.`
    : `The repository ${root} is inside ${cells}, where Gromit keeps its own data.`;
  throw new GromitError("WORKSPACE_IN_REPO", message, {
    remedy: "Set GROMIT_HOME to a folder outside the repository.",
  });
}
