import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { GromitError, isGromitError } from "@gromit/errors";
import { type Cell, suggestCellName } from "@gromit/projectcell/internal";
import { openRepo, type Repo } from "@gromit/repo";
import type { Parts } from "../parts.js";
import { followMove } from "./follow-move.js";
import { isCellOfRepo, isMissing, isSameGitDir, isSameProject, readIdentity } from "./identity.js";
import { assertNotMoved, movedError } from "./moved.js";
import { assertApart } from "./placement.js";

export interface Attached {
  readonly cell: Cell;
  readonly repo: Repo;
  /** Why the cell is stored nowhere, if it isn't. */
  readonly unsaved?: GromitError;
}

/** Gives the cell of the repository around `path`, and makes one if there is none. */
export async function attach(parts: Parts, path: string, name?: string): Promise<Attached> {
  const repo = await openRepo(path, parts);
  assertApart(parts.workspace.path, repo);
  const cells = await parts.cells.list();
  const here = cells.filter((cell) => isCellOfRepo(cell, repo));
  const isOwn = await Promise.all(here.map((cell) => isSameProject(cell, repo)));
  const own = here.find((_, at) => isOwn[at]);

  if (own && name !== undefined && name !== own.name) {
    throw new GromitError("PROJECT_EXISTS", `${repo.root} is already attached, as "${own.name}".`, {
      remedy: `Use that name, or first run \`gromit project detach ${own.name}\`.`,
    });
  }
  if (own) return { repo, cell: await keepCurrent(parts, own, repo) };
  if (name !== undefined) return { repo, cell: await attachAs(parts, repo, name) };

  const followed = await followMove(repo, { cells, store: parts.cells });
  if (followed) return { repo, cell: followed };
  await assertNotMoved(parts, repo, cells);
  // With nothing at stake, a cell can follow its repository, or pass to the one that took its place.
  const heir = cells.find((cell) => isSameGitDir(cell, repo)) ?? here[0];
  if (heir) return { repo, cell: await repoint(parts, heir, repo) };
  for (let attempt = 1; ; attempt++) {
    const cell = await createOrGet(parts, repo, `${defaultName(repo)}${attempt > 1 ? `-${attempt}` : ""}`);
    if (isCellOfRepo(cell, repo)) return { repo, cell };
  }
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
      cell: { name: defaultName(repo), dir, repoPath: repo.root, createdAt: "" },
    };
  }
}

export async function openCell(parts: Parts, cell: Cell): Promise<Attached> {
  const path = isMissing(cell) && cell.gitDir && existsSync(cell.gitDir) ? cell.gitDir : cell.repoPath;
  const repo = await openRepo(path, parts).catch((error) => {
    throw isGromitError(error, "FILE_NOT_FOUND", "NOT_A_REPOSITORY") ? movedError(cell) : error;
  });
  if (!(await isSameProject(cell, repo))) throw movedError(cell);
  assertApart(parts.workspace.path, repo);
  return { repo, cell: await keepCurrent(parts, cell, repo) };
}

/** Notes a first commit, and that another worktree has taken the place of one that was removed. */
async function keepCurrent(parts: Parts, cell: Cell, repo: Repo): Promise<Cell> {
  const hasFirstCommit = cell.gitDirStamp !== undefined && !cell.commit && (await repo.head()) !== null;
  if (!hasFirstCommit && !(cell.gitDir && isMissing(cell))) return cell;
  return repoint(parts, cell, repo).catch((error) =>
    isGromitError(error, "WORKSPACE_UNWRITABLE") ? cell : Promise.reject(error),
  );
}

async function attachAs(parts: Parts, repo: Repo, name: string): Promise<Cell> {
  const cell = await createOrGet(parts, repo, name);
  if (isMissing(cell) || isCellOfRepo(cell, repo) || isSameGitDir(cell, repo))
    return repoint(parts, cell, repo);
  const occupant = await openRepo(cell.repoPath, parts);
  if (!(await isSameProject(cell, occupant))) return repoint(parts, cell, repo);
  throw new GromitError("PROJECT_EXISTS", `The name "${name}" belongs to the project at ${cell.repoPath}.`, {
    remedy: "Choose another name, or detach that project first.",
  });
}

async function createOrGet({ cells }: Parts, repo: Repo, name: string): Promise<Cell> {
  try {
    return await cells.create(name, repo.root, await readIdentity(repo));
  } catch (error) {
    if (isGromitError(error, "PROJECT_EXISTS")) return cells.get(name);
    throw error;
  }
}

async function repoint({ cells }: Parts, { name }: Cell, repo: Repo): Promise<Cell> {
  return cells.repoint(name, repo.root, await readIdentity(repo));
}

function defaultName({ root }: Repo): string {
  return suggestCellName(basename(root));
}
