import { basename } from "node:path";
import { GromitError } from "@gromit/errors";
import { shellQuote } from "@gromit/text";
import type { Cell, GitPlace, Repository } from "../contract.js";
import { isCellOfRepo, isMissing, isSameGitDir } from "./identity.js";

/** `found` is a repository that may be the cell's: one that moved, or one that took its place. */
export function movedError(cell: Cell, found?: GitPlace): GromitError {
  const repoint = `gromit project attach ${found ? shellQuote(found.root) : "<new path>"} --name ${cell.name}`;
  const since =
    found &&
    (isCellOfRepo(cell, found) ? "; another is there now" : `, and seems to have moved to ${found.root}`);
  return new GromitError(
    "REPO_MOVED",
    `The repository of project "${cell.name}" is no longer at ${cell.repoPath}${since ?? ""}.`,
    {
      remedy: `Run \`${repoint}\` to re-point the project and keep its doctrine.${found ? " To start afresh, give another name." : ""}`,
    },
  );
}

/** Only the user can say whether what a cell holds belongs to a repository that may have moved, or has replaced another. */
export async function assertNotMoved(
  repo: Repository,
  cells: readonly Cell[],
  hasStake: (cell: Cell) => Promise<boolean>,
): Promise<void> {
  const looksAlike = (cell: Cell) =>
    cell.commit ? repo.hasCommit(cell.commit) : basename(cell.repoPath) === basename(repo.root);
  for (const cell of cells) {
    const mayBeOurs =
      isSameGitDir(cell, repo) || isCellOfRepo(cell, repo) || (isMissing(cell) && (await looksAlike(cell)));
    if (mayBeOurs && (await hasStake(cell))) throw movedError(cell, repo);
  }
}
