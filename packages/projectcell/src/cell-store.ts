import { randomUUID } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { GromitError, getErrorMessage, hasErrno, isAbsent, type Warn } from "@gromit/errors/internal";
import { flushFolder, makeFolder } from "@gromit/files";
import { renameWithRetry } from "@gromit/files/internal/retry";
import { compareText, listSome } from "@gromit/text/internal";
import type { Cell, CellStore, RepoIdentity } from "./contract.js";
import { assertCellName, isCellName } from "./names.js";
import { type ProjectFile, readProjectFile, writeProjectFile } from "./project-file.js";

/** Keeps each cell in `<workspace>/projects/<name>`. */
export function createCellStore({ workspace, warn }: { workspace: string; warn?: Warn }): CellStore {
  const projects = resolve(workspace, "projects");

  function getCellFolder(name: string): string {
    assertCellName(name);
    return join(projects, name);
  }

  const getProjectFile = (name: string) => join(getCellFolder(name), "project.json");

  const toCell = (name: string, project: ProjectFile): Cell => ({
    name,
    dir: getCellFolder(name),
    repoPath: resolve(getCellFolder(name), project.repo_path),
    createdAt: project.created_at,
    gitDir: project.git_dir,
    gitDirStamp: project.git_dir_stamp,
    commit: project.commit,
  });

  function listNames(): string[] {
    try {
      return readdirSync(projects).filter(isCellName).sort(compareText);
    } catch (error) {
      if (isAbsent(error)) return [];
      throw unwritable(error);
    }
  }

  function notFound(name: string): GromitError {
    const known = listNames().filter((other) => other !== name);
    return new GromitError("PROJECT_NOT_FOUND", `There is no project named "${name}".`, {
      remedy: `${known.length > 0 ? `Use one of ${listSome(known, 10)}, or attach` : "Attach"} a repository with \`gromit project attach <path>\`.`,
    });
  }

  function read(name: string): ProjectFile {
    const project = readProjectFile(getProjectFile(name));
    if (!project) throw notFound(name);
    return project;
  }

  const unwritable = (cause: unknown) =>
    new GromitError(
      "WORKSPACE_UNWRITABLE",
      `The workspace ${workspace} can't be written: ${getErrorMessage(cause)}`,
      {
        remedy: "Set GROMIT_HOME to a folder that you can write to.",
        cause,
      },
    );

  const get = async (name: string) => toCell(name, read(name));

  return {
    get,

    async create(name, repoPath, identity) {
      const project = { name, created_at: new Date().toISOString(), ...location(repoPath, identity) };
      const dir = getCellFolder(name);
      try {
        // Doctrine and the index of a private repository are for this user alone.
        makeFolder(dir, { mode: 0o700 });
      } catch (error) {
        throw unwritable(error);
      }
      await writeProjectFile(getProjectFile(name), project, { replace: false }).catch((error) => {
        if (!hasErrno(error, "EEXIST")) throw unwritable(error);
        throw new GromitError("PROJECT_EXISTS", `There is already a project named "${name}".`, {
          remedy: "Choose another name, or detach that project first.",
        });
      });
      return get(name);
    },

    async list() {
      const cells: Cell[] = [];
      for (const name of listNames()) {
        try {
          const project = readProjectFile(getProjectFile(name));
          if (project) cells.push(toCell(name, project));
        } catch (error) {
          warn?.({ code: "PROJECT_UNREADABLE", message: getErrorMessage(error), path: getProjectFile(name) });
        }
      }
      return cells;
    },

    async repoint(name, repoPath, identity) {
      const project = { ...read(name), ...location(repoPath, identity) };
      await writeProjectFile(getProjectFile(name), project, { replace: true }).catch((error) =>
        Promise.reject(unwritable(error)),
      );
      return get(name);
    },

    async delete(name) {
      // Renamed first, so that an interrupted removal leaves no half of a cell under its name.
      const doomed = join(projects, `.deleted-${randomUUID()}`);
      const dir = getCellFolder(name);
      try {
        renameWithRetry(dir, doomed);
      } catch (error) {
        throw isAbsent(error) ? notFound(name) : unwritable(error);
      }
      flushFolder(projects);
      rmSync(doomed, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

function location(repoPath: string, identity: RepoIdentity = {}) {
  return {
    repo_path: resolve(repoPath),
    git_dir: identity.gitDir,
    git_dir_stamp: identity.gitDirStamp,
    commit: identity.commit,
  };
}
