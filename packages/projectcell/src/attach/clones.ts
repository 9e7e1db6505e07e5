import { isGromitError } from "@gromit/errors";
import type { Cell, Repository } from "../contract.js";
import { isMissing, isSameGitDir, isSameProject } from "./identity.js";

/** The names of the cells whose repository is this one, or a clone of it. */
export async function findClones(
  root: string,
  cells: readonly Cell[],
  openRepo: (path: string) => Promise<Repository>,
): Promise<string[]> {
  const repo = await openRepo(root);
  const head = await repo.head();
  const remotes = (await repo.remotes()).map(normalizeRemote);

  // The commit that a cell notes may never have been pushed, and a shallow clone may lack it.
  async function sharesOrigin(other: Repository): Promise<boolean> {
    if (head !== null && (await other.hasCommit(head))) return true;
    const addresses = [other.root, ...(await other.remotes())].map(normalizeRemote);
    return addresses.some((address) => remotes.includes(address));
  }

  async function isClone(cell: Cell): Promise<boolean> {
    if (isSameGitDir(cell, repo) || (cell.commit && (await repo.hasCommit(cell.commit)))) return true;
    if (isMissing(cell)) return false;
    try {
      const other = await openRepo(cell.repoPath);
      // What is at the cell's path may have taken the place of its repository.
      return (await isSameProject(cell, other)) && (await sharesOrigin(other));
    } catch (error) {
      if (isGromitError(error)) return false;
      throw error;
    }
  }

  const names: string[] = [];
  for (const cell of cells) if (await isClone(cell)) names.push(cell.name);
  return names;
}

/** `git@host:team/app.git` and `https://host/team/app` are one repository. */
function normalizeRemote(url: string): string {
  const address = url.slice(url.indexOf("://") === -1 ? 0 : url.indexOf("://") + "://".length);
  const withoutUser = address.replace(/^[^/@]*@/, "");
  const names = withoutUser.split(/[:/]/).filter((name) => name !== "" && name !== ".git");
  return names
    .join("/")
    .replace(/\.git$/, "")
    .toLowerCase();
}
