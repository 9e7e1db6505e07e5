import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Cell, RepoIdentity } from "@gromit/projectcell";
import type { Repo } from "@gromit/repo";
import { realPath } from "./placement.js";

type Place = Pick<Repo, "root" | "commonDir">;

export async function identityOf(repo: Repo): Promise<RepoIdentity> {
  return { gitDir: repo.commonDir, gitDirStamp: stampOf(repo), commit: (await repo.head()) ?? undefined };
}

export function isMissing({ repoPath }: Cell): boolean {
  return !existsSync(join(repoPath, ".git"));
}

/** Whether a cell points at this work tree, or at another of the same repository. */
export function pointsAt(cell: Cell, { root, commonDir }: Place): boolean {
  return (
    realPath(cell.repoPath) === root || realPath(cell.gitDir ?? join(cell.repoPath, ".git")) === commonDir
  );
}

/** Whether this is the very git directory that was attached, wherever it is now. */
export function isVeryOne(cell: Cell, repo: Place): boolean {
  return cell.gitDirStamp === stampOf(repo);
}

/** Whether this is the attached repository or a clone of it. A hand-written cell is taken at its word. */
export async function isSameProject(cell: Cell, repo: Place & Pick<Repo, "hasCommit">): Promise<boolean> {
  if (isVeryOne(cell, repo)) return true;
  return cell.commit ? repo.hasCommit(cell.commit) : cell.gitDirStamp === undefined;
}

/** Survives a move within one file system. The time tells it from a new folder that reuses the inode. */
function stampOf({ commonDir }: Place): string {
  const { ino, birthtimeNs } = statSync(commonDir, { bigint: true });
  return `${ino}-${birthtimeNs}`;
}
