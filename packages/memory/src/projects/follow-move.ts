import { isGromitError } from "@gromit/errors";
import { type Cell, type CellStore, createCellStore } from "@gromit/projectcell";
import { openRepo, type Repo } from "@gromit/repo";
import type { Environment } from "@gromit/workspace";
import { hasDoctrine } from "../doctrine/stored-file.js";
import { isGone, isSameGitDir, readIdentity } from "./identity.js";

/** The cell of a repository that is gone from where it was attached, and is surely this one. It is re-pointed. */
export async function followMove(
  repo: Repo,
  { cells, store }: { cells: readonly Cell[]; store: CellStore },
): Promise<Cell | undefined> {
  const moved = await findMovedCell(repo, cells.filter(isGone));
  if (!moved) return undefined;
  return store.repoint(moved.name, repo.root, await readIdentity(repo)).catch((error) => {
    // Its doctrine can still be read.
    if (isGromitError(error, "WORKSPACE_UNWRITABLE")) return moved;
    throw error;
  });
}

/** For a caller that has opened neither the repository nor the store. */
export async function followMoveTo(
  root: string,
  { cells, workspace, env }: { cells: readonly Cell[]; workspace: string; env: Environment },
): Promise<Cell | undefined> {
  return followMove(await openRepo(root, { env }), { cells, store: createCellStore({ workspace }) });
}

async function findMovedCell(repo: Repo, orphans: readonly Cell[]): Promise<Cell | undefined> {
  // Where the disk keeps no birth times, a new folder can have the stamp of a deleted one.
  const renamed = orphans.find((cell) => isSameGitDir(cell, repo) && !cell.gitDirStamp?.endsWith("-0"));
  if (renamed) return renamed;

  // A move to another disk is a copy, which only its commits identify.
  const copies: Cell[] = [];
  for (const cell of orphans.filter(hasDoctrine)) {
    if (cell.commit && (await repo.hasCommit(cell.commit))) copies.push(cell);
  }
  return copies.length === 1 ? copies[0] : undefined;
}
