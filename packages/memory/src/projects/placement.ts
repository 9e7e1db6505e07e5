import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { GromitError, hasErrno } from "@gromit/errors/internal";
import type { Repo } from "@gromit/repo";
import { pathWithin } from "@gromit/text/internal";

type GitFolders = Pick<Repo, "root" | "commonDir">;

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

/** The work tree, or a linked worktree's main one, if it holds the workspace. */
export function findWorkspaceHolder(workspace: string, { root, commonDir }: GitFolders): string | undefined {
  const mainRoot = basename(commonDir) === ".git" ? dirname(commonDir) : commonDir;
  const cells = locateCells(workspace);
  return [root, mainRoot].find((folder) => pathWithin(folder, cells));
}

const locateCells = (workspace: string) => realPath(join(workspace, "projects"));

/** Gromit writes to its cells and deletes them, so neither side may hold the other. */
export function assertApart(workspace: string, repo: GitFolders): void {
  const { root } = repo;
  const cells = locateCells(workspace);
  const holder = findWorkspaceHolder(workspace, repo);
  if (!holder && !pathWithin(cells, root)) return;
  const message = holder
    ? `The workspace ${workspace} is inside the repository ${holder}, which Gromit never writes to.`
    : `The repository ${root} is inside ${cells}, where Gromit keeps its own data.`;
  throw new GromitError("WORKSPACE_IN_REPO", message, {
    remedy: "Set GROMIT_HOME to a folder outside the repository.",
  });
}
