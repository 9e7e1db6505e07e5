import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { GromitError, isGromitError } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell";
import type { Repo } from "@gromit/repo";
import { plural, shellQuote } from "@gromit/text";
import type { Parts } from "../parts.js";

export function isMissing({ repoPath }: Cell): boolean {
  return !existsSync(join(repoPath, ".git"));
}

export function movedError(cell: Cell, newPath?: string): GromitError {
  const repoint = `gromit project attach ${newPath ? shellQuote(newPath) : "<new path>"} --name ${cell.name}`;
  const message = `The repository of project "${cell.name}" is no longer at ${cell.repoPath}`;
  return new GromitError(
    "REPO_MOVED",
    `${message}${newPath ? `, and seems to have moved to ${newPath}` : ""}.`,
    {
      remedy: `Run \`${repoint}\` to re-point the project and keep its doctrine.${newPath ? " To start afresh, give another name." : ""}`,
    },
  );
}

/** Attaching a moved repository as a new project would silently leave its rules behind. */
export async function assertNotMoved(parts: Parts, repo: Repo, cells: readonly Cell[]): Promise<void> {
  for (const cell of cells.filter(isMissing)) {
    const isSame = cell.commit
      ? await repo.hasCommit(cell.commit)
      : basename(cell.repoPath) === basename(repo.root);
    if (isSame && (await describeDoctrine(parts, cell))) throw movedError(cell, repo.root);
  }
}

/** The doctrine that would be lost with a cell, in words. Undefined if there is none. */
export async function describeDoctrine({ doctrine }: Parts, cell: Cell): Promise<string | undefined> {
  try {
    const { rules } = await doctrine.load(cell);
    return rules.length > 0 ? plural(rules.length, "doctrine rule") : undefined;
  } catch (error) {
    if (isGromitError(error, "DATA_DAMAGED", "VERSION_TOO_NEW")) return "doctrine that can't be read";
    throw error;
  }
}
