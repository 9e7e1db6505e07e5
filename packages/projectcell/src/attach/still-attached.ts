import { existsSync } from "node:fs";
import { GromitError } from "@gromit/errors";
import type { Cell, CellStore, Repository } from "../contract.js";
import { describeGitDir, isCellOfRepo, isSameProject } from "./identity.js";
import { movedError } from "./moved.js";

/**
 * A memory can stay open for days. Meanwhile its name can pass to another repository, and another repository
 * can take its folder. The check rejects if the cell and the work tree no longer belong together.
 */
export function createAttachmentCheck(
  cells: CellStore,
  { cell, repo, isStored }: { cell: Cell; repo: Repository; isStored: boolean },
): () => Promise<void> {
  const openedGitDir = describeGitDir(repo);

  return async () => {
    if (!existsSync(repo.commonDir) || !existsSync(repo.root)) throw movedError(cell);
    if (!isStored) return;
    const current = await cells.get(cell.name);
    const isSameRecord = current.repoPath === cell.repoPath && current.createdAt === cell.createdAt;
    if (isSameRecord && describeGitDir(repo) === openedGitDir) return;
    if ((isSameRecord || isCellOfRepo(current, repo)) && (await isSameProject(current, repo))) return;
    throw new GromitError(
      "REPO_MOVED",
      `Project "${cell.name}" is no longer the repository at ${repo.root}.`,
      {
        remedy: "Open its memory again, or start the program again.",
      },
    );
  };
}
