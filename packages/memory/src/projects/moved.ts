import { basename } from "node:path";
import { GromitError, isGromitError } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell";
import type { Repo } from "@gromit/repo";
import { plural, shellQuote } from "@gromit/text";
import { INFERRED } from "../inference/stored.js";
import type { Parts } from "../parts.js";
import { isMissing, isVeryOne, pointsAt } from "./identity.js";

/** `found` is a repository that may be the cell's: one that moved, or one that took its place. */
export function movedError(cell: Cell, found?: Repo): GromitError {
  const repoint = `gromit project attach ${found ? shellQuote(found.root) : "<new path>"} --name ${cell.name}`;
  const since =
    found &&
    (pointsAt(cell, found) ? "; another is there now" : `, and seems to have moved to ${found.root}`);
  return new GromitError(
    "REPO_MOVED",
    `The repository of project "${cell.name}" is no longer at ${cell.repoPath}${since ?? ""}.`,
    {
      remedy: `Run \`${repoint}\` to re-point the project and keep its doctrine.${found ? " To start afresh, give another name." : ""}`,
    },
  );
}

/** Only the user can say whether rules belong to a repository that has moved, or has replaced another. */
export async function assertNotMoved(parts: Parts, repo: Repo, cells: readonly Cell[]): Promise<void> {
  const looksAlike = (cell: Cell) =>
    cell.commit ? repo.hasCommit(cell.commit) : basename(cell.repoPath) === basename(repo.root);
  for (const cell of cells) {
    const mayBeOurs =
      isVeryOne(cell, repo) || pointsAt(cell, repo) || (isMissing(cell) && (await looksAlike(cell)));
    if (mayBeOurs && (await describeStake(parts, cell))) throw movedError(cell, repo);
  }
}

/** What would be lost with a cell for good, in words. Undefined if nothing would. */
export async function describeStake({ doctrine, artifacts }: Parts, cell: Cell): Promise<string | undefined> {
  try {
    const { rules } = await doctrine.load(cell);
    const { facts = [] } = (await artifacts.read(cell, INFERRED)) ?? {};
    const counts = Object.entries({ "doctrine rule": rules.length, "inferred fact": facts.length });
    return (
      counts.flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : [])).join(" and ") || undefined
    );
  } catch (error) {
    if (isGromitError(error, "DATA_DAMAGED", "VERSION_TOO_NEW"))
      return "doctrine or inferred facts, which can't be read";
    throw error;
  }
}
