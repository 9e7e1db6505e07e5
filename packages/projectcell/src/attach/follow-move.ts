import { isGromitError } from "@gromit/errors";
import type { Cell, CellStore, Repository } from "../contract.js";
import { isGone, isSameGitDir, readIdentity } from "./identity.js";

interface Candidates {
  readonly cells: readonly Cell[];
  readonly store: CellStore;
  hasDoctrine(cell: Cell): boolean;
}

/** The cell of a repository that is gone from where it was attached, and is surely this one. It is re-pointed. */
export async function followMove(
  repo: Repository,
  { cells, store, hasDoctrine }: Candidates,
): Promise<Cell | undefined> {
  const moved = await findMovedCell(repo, cells.filter(isGone), hasDoctrine);
  if (!moved) return undefined;
  return store.repoint(moved.name, repo.root, await readIdentity(repo)).catch((error) => {
    // Its doctrine can still be read.
    if (isGromitError(error, "WORKSPACE_UNWRITABLE")) return moved;
    throw error;
  });
}

async function findMovedCell(
  repo: Repository,
  orphans: readonly Cell[],
  hasDoctrine: Candidates["hasDoctrine"],
): Promise<Cell | undefined> {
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
