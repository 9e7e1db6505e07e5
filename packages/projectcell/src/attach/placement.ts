import { basename, dirname, join } from "node:path";
import { GromitError } from "@gromit/errors";
import { realPath } from "@gromit/files";
import { pathWithin } from "@gromit/text/internal";
import type { GitPlace } from "../contract.js";

/** The work tree, or a linked worktree's main one, if it holds the workspace. */
export function findWorkspaceHolder(workspace: string, { root, commonDir }: GitPlace): string | undefined {
  const mainRoot = basename(commonDir) === ".git" ? dirname(commonDir) : commonDir;
  const cells = locateCells(workspace);
  return [root, mainRoot].find((folder) => pathWithin(folder, cells));
}

const locateCells = (workspace: string) => realPath(join(workspace, "projects"));

/** Gromit writes to its cells and deletes them, so neither side may hold the other. */
export function assertApart(workspace: string, repo: GitPlace): void {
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
