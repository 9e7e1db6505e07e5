import { basename, join } from "node:path";
import { GromitError, isGromitError } from "@gromit/errors";
import { type Cell, cellNameFor, type RepoIdentity } from "@gromit/projectcell";
import { openRepo, type Repo } from "@gromit/repo";
import type { Parts } from "../parts.js";
import { assertNotMoved, isMissing, movedError } from "./moved.js";
import { assertApart, realPath } from "./placement.js";

export interface Attached {
  readonly cell: Cell;
  readonly repo: Repo;
}

/** Gives the cell of the repository around `path`, and makes one if there is none. */
export async function attach(parts: Parts, path: string, name?: string): Promise<Attached> {
  const repo = await openRepo(path, parts);
  assertApart(parts.workspace.path, repo);
  const cells = await parts.cells.list();
  const own = cells.find((cell) => owns(cell, repo));

  if (own && name !== undefined && name !== own.name) {
    throw new GromitError("PROJECT_EXISTS", `${repo.root} is already attached, as "${own.name}".`, {
      remedy: `Use that name, or first run \`gromit project detach ${own.name}\`.`,
    });
  }
  // When the attached worktree has been removed, another of the same repository takes its place.
  if (own) return { repo, cell: isMissing(own) ? await repoint(parts, own, repo) : own };
  if (name !== undefined) return { repo, cell: await attachAs(parts, repo, name) };

  await assertNotMoved(parts, repo, cells);
  for (let attempt = 1; ; attempt++) {
    const cell = await createOrGet(parts, repo, `${defaultName(repo)}${attempt > 1 ? `-${attempt}` : ""}`);
    if (owns(cell, repo)) return { repo, cell };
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
    const own = (await parts.cells.list()).find((cell) => owns(cell, repo));
    // Not a valid name, so that it can't be another repository's cell.
    const dir = join(parts.workspace.path, "projects", ".unsaved");
    return { repo, cell: own ?? { name: defaultName(repo), dir, repoPath: repo.root, createdAt: "" } };
  }
}

export async function openCell(parts: Parts, cell: Cell): Promise<Attached> {
  const repo = await openRepo(cell.repoPath, parts).catch((error) => {
    throw isGromitError(error, "FILE_NOT_FOUND", "NOT_A_REPOSITORY") ? movedError(cell) : error;
  });
  assertApart(parts.workspace.path, repo);
  return { cell, repo };
}

async function attachAs(parts: Parts, repo: Repo, name: string): Promise<Cell> {
  const cell = await createOrGet(parts, repo, name);
  if (owns(cell, repo)) return cell;
  if (isMissing(cell)) return repoint(parts, cell, repo);
  throw new GromitError("PROJECT_EXISTS", `The name "${name}" belongs to the project at ${cell.repoPath}.`, {
    remedy: "Choose another name, or detach that project first.",
  });
}

async function createOrGet({ cells }: Parts, repo: Repo, name: string): Promise<Cell> {
  try {
    return await cells.create(name, repo.root, await identityOf(repo));
  } catch (error) {
    if (isGromitError(error, "PROJECT_EXISTS")) return cells.get(name);
    throw error;
  }
}

async function repoint({ cells }: Parts, { name }: Cell, repo: Repo): Promise<Cell> {
  return cells.repoint(name, repo.root, await identityOf(repo));
}

async function identityOf(repo: Repo): Promise<RepoIdentity> {
  return { gitDir: repo.commonDir, commit: (await repo.head()) ?? undefined };
}

function owns(cell: Cell, { root, commonDir }: Repo): boolean {
  const gitDir = cell.gitDir ?? join(cell.repoPath, ".git");
  return realPath(cell.repoPath) === root || realPath(gitDir) === commonDir;
}

function defaultName({ root }: Repo): string {
  return cellNameFor(basename(root));
}
