import { existsSync } from "node:fs";
import { basename } from "node:path";
import { GromitError, isGromitError } from "@gromit/errors";
import type { Cell, CellStore, GitPlace, Repository } from "../contract.js";
import { suggestCellName } from "../names.js";
import { followMove } from "./follow-move.js";
import { isCellOfRepo, isMissing, isSameGitDir, isSameProject, readIdentity } from "./identity.js";
import { assertNotMoved, movedError } from "./moved.js";
import { assertApart } from "./placement.js";

export interface Workspace<Repo extends Repository = Repository> {
  readonly path: string;
  readonly store: CellStore;
  openRepo(path: string): Promise<Repo>;
  hasDoctrine(cell: Cell): boolean;
  /** Whether a cell holds anything that can't be derived again. */
  hasStake(cell: Cell): Promise<boolean>;
}

/** Gives the cell of a repository, and makes one if there is none. */
export async function attachCell(workspace: Workspace, repo: Repository, name?: string): Promise<Cell> {
  const { store, hasDoctrine, hasStake } = workspace;
  assertApart(workspace.path, repo);
  const cells = await store.list();
  const here = cells.filter((cell) => isCellOfRepo(cell, repo));
  const isOwn = await Promise.all(here.map((cell) => isSameProject(cell, repo)));
  const own = here.find((_, at) => isOwn[at]);

  if (own && name !== undefined && name !== own.name) {
    throw new GromitError("PROJECT_EXISTS", `${repo.root} is already attached, as "${own.name}".`, {
      remedy: `Use that name, or first run \`gromit project detach ${own.name}\`.`,
    });
  }
  if (own) return keepCurrent(store, own, repo);
  if (name !== undefined) return attachAs(workspace, repo, name);

  const followed = await followMove(repo, { cells, store, hasDoctrine });
  if (followed) return followed;
  await assertNotMoved(repo, cells, hasStake);
  // With nothing at stake, a cell can follow its repository, or pass to the one that took its place.
  const heir = cells.find((cell) => isSameGitDir(cell, repo)) ?? here[0];
  if (heir) return repoint(store, heir, repo);
  for (let attempt = 1; ; attempt++) {
    const cell = await createOrGet(store, repo, `${getDefaultName(repo)}${attempt > 1 ? `-${attempt}` : ""}`);
    if (isCellOfRepo(cell, repo)) return cell;
  }
}

/** Opens the repository that a cell belongs to. Rejects with REPO_MOVED if that is no longer where it was. */
export async function openRepoOfCell<Repo extends Repository>(
  workspace: Workspace<Repo>,
  cell: Cell,
): Promise<{ cell: Cell; repo: Repo }> {
  const path = isMissing(cell) && cell.gitDir && existsSync(cell.gitDir) ? cell.gitDir : cell.repoPath;
  const repo = await workspace.openRepo(path).catch((error) => {
    throw isGromitError(error, "FILE_NOT_FOUND", "NOT_A_REPOSITORY") ? movedError(cell) : error;
  });
  if (!(await isSameProject(cell, repo))) throw movedError(cell);
  assertApart(workspace.path, repo);
  return { repo, cell: await keepCurrent(workspace.store, cell, repo) };
}

/** Notes a first commit, and that another worktree has taken the place of one that was removed. */
async function keepCurrent(store: CellStore, cell: Cell, repo: Repository): Promise<Cell> {
  const hasFirstCommit = cell.gitDirStamp !== undefined && !cell.commit && (await repo.head()) !== null;
  if (!hasFirstCommit && !(cell.gitDir && isMissing(cell))) return cell;
  return repoint(store, cell, repo).catch((error) =>
    isGromitError(error, "WORKSPACE_UNWRITABLE") ? cell : Promise.reject(error),
  );
}

async function attachAs({ store, openRepo }: Workspace, repo: Repository, name: string): Promise<Cell> {
  const cell = await createOrGet(store, repo, name);
  if (isMissing(cell) || isCellOfRepo(cell, repo) || isSameGitDir(cell, repo))
    return repoint(store, cell, repo);
  const occupant = await openRepo(cell.repoPath);
  if (!(await isSameProject(cell, occupant))) return repoint(store, cell, repo);
  throw new GromitError("PROJECT_EXISTS", `The name "${name}" belongs to the project at ${cell.repoPath}.`, {
    remedy: "Choose another name, or detach that project first.",
  });
}

async function createOrGet(store: CellStore, repo: Repository, name: string): Promise<Cell> {
  try {
    return await store.create(name, repo.root, await readIdentity(repo));
  } catch (error) {
    if (isGromitError(error, "PROJECT_EXISTS")) return store.get(name);
    throw error;
  }
}

async function repoint(store: CellStore, { name }: Cell, repo: Repository): Promise<Cell> {
  return store.repoint(name, repo.root, await readIdentity(repo));
}

export function getDefaultName({ root }: GitPlace): string {
  return suggestCellName(basename(root));
}
