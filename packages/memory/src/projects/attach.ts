import { join } from "node:path";
import { type GromitError, isGromitError } from "@gromit/errors";
import {
  attachCell,
  type Cell,
  getDefaultName,
  openRepoOfCell,
  type Workspace,
} from "@gromit/projectcell/internal";
import { openRepo, type Repo } from "@gromit/repo";
import { hasDoctrine } from "../doctrine/stored-file.js";
import type { Parts } from "../parts.js";

export interface Attached {
  readonly cell: Cell;
  readonly repo: Repo;
  /** Why the cell is stored nowhere, if it isn't. */
  readonly unsaved?: GromitError;
}

/** Gives the cell of the repository around `path`, and makes one if there is none. */
export async function attach(parts: Parts, path: string, name?: string): Promise<Attached> {
  const repo = await openRepo(path, parts);
  return { repo, cell: await attachCell(wireWorkspace(parts), repo, name) };
}

/** As `attach`, but where the workspace can't be written, gives a cell that is stored nowhere. */
export async function attachForQueries(parts: Parts, path: string): Promise<Attached> {
  try {
    return await attach(parts, path);
  } catch (error) {
    if (!isGromitError(error, "WORKSPACE_UNWRITABLE")) throw error;
    parts.warn({ code: "WORKSPACE_UNWRITABLE", message: error.message });
    const repo = await openRepo(path, parts);
    // Not a valid name, so that it can't be another repository's cell.
    const dir = join(parts.workspace.path, "projects", ".unsaved");
    return {
      repo,
      unsaved: error,
      cell: { name: getDefaultName(repo), dir, repoPath: repo.root, createdAt: "" },
    };
  }
}

export function openCell(parts: Parts, cell: Cell): Promise<Attached> {
  return openRepoOfCell(wireWorkspace(parts), cell);
}

function wireWorkspace(parts: Parts): Workspace<Repo> {
  return {
    path: parts.workspace.path,
    store: parts.cells,
    openRepo: (path) => openRepo(path, parts),
    hasDoctrine,
    async hasStake(cell) {
      const { describeStake } = await import("./stake.js");
      return (await describeStake(parts, cell)) !== undefined;
    },
  };
}
