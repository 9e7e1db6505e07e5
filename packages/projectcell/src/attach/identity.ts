import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { realPath } from "@gromit/files";
import type { Cell, GitPlace, RepoIdentity, Repository } from "../contract.js";

export async function readIdentity(repo: Repository): Promise<RepoIdentity> {
  return {
    gitDir: repo.commonDir,
    gitDirStamp: describeGitDir(repo),
    commit: (await repo.head()) ?? undefined,
  };
}

export function isMissing({ repoPath }: Cell): boolean {
  return !existsSync(join(repoPath, ".git"));
}

/** Nothing is left of its repository where that was attached, not even another work tree's git directory. */
export function isGone(cell: Cell): boolean {
  return isMissing(cell) && !(cell.gitDir && existsSync(cell.gitDir));
}

/** Whether a cell points at this work tree, or at another of the same repository. */
export function isCellOfRepo(cell: Cell, { root, commonDir }: GitPlace): boolean {
  return (
    realPath(cell.repoPath) === root || realPath(cell.gitDir ?? join(cell.repoPath, ".git")) === commonDir
  );
}

/** Whether this is the very git directory that was attached, wherever it is now. */
export function isSameGitDir(cell: Cell, repo: GitPlace): boolean {
  return cell.gitDirStamp === describeGitDir(repo);
}

/** Whether this is the attached repository or a clone of it. A hand-written cell is taken at its word. */
export async function isSameProject(
  cell: Cell,
  repo: GitPlace & Pick<Repository, "hasCommit">,
): Promise<boolean> {
  if (isSameGitDir(cell, repo)) return true;
  return cell.commit ? repo.hasCommit(cell.commit) : cell.gitDirStamp === undefined;
}

/** Survives a move within one file system. The time tells it from a new folder that reuses the inode. */
export function describeGitDir({ commonDir }: GitPlace): string {
  const { ino, birthtimeNs } = statSync(commonDir, { bigint: true });
  return `${ino}-${birthtimeNs}`;
}
