import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Doctrine, DoctrineGap } from "@gromit/doctrine";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Cell } from "@gromit/projectcell";
import { findGitDir } from "@gromit/repo/internal/work-tree";
import { foldersAbove } from "@gromit/text/internal";
import type { Environment } from "@gromit/workspace";
import { getCacheFolder, getWorktreeFolder } from "../worktree/layout.js";
import { cacheByKey, describeFileState } from "./digest.js";
import { loadStores } from "./load-stores.js";

/** The rules whose folders have moved. git is asked only about a scope that names nothing on disk, and again only when files may have moved. */
export async function readScopeGaps(
  { rules }: Doctrine,
  { root, cell, env }: { root: string; cell: Cell; env: Environment },
): Promise<DoctrineGap[]> {
  const doubtful = rules.filter(({ scope }) => scope.some((glob) => isAbsentFromDisk(root, glob)));
  if (doubtful.length === 0) return [];
  // A move that git wasn't told of leaves its index alone, and changes a folder above the scope.
  const folders = doubtful.flatMap(({ scope }) => scope.flatMap(foldersAbove));
  const watched = [join(findGitDir(root), "index"), ...folders.map((folder) => join(root, folder))];
  const describeInputs = () =>
    shortHash([doubtful, [...new Set(watched)].filter(existsSync).map(describeFileState)]);
  return cacheByKey(
    describeInputs,
    join(getCacheFolder(cell), getWorktreeFolder(root), "scope-gaps"),
    async () => {
      const { findScopeGaps, openRepo } = await loadStores();
      return findScopeGaps(await openRepo(root, { env }), doubtful);
    },
  );
}

/** True too where the disk can't say, as for a folder at any depth. A glob such as `*.sql` names no folder that could move. */
function isAbsentFromDisk(root: string, glob: string): boolean {
  const names = glob.split("/").filter((name) => name !== "");
  const lastPlainName = names.findLastIndex((name) => !name.includes("*"));
  if (glob.startsWith("!") || lastPlainName === -1) return false;
  return !existsSync(join(root, ...names.slice(0, lastPlainName + 1)));
}
