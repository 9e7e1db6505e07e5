import { join } from "node:path";
import { hashOf } from "@gromit/fact/plain";
import type { Cell } from "@gromit/projectcell";

export const WORKTREES = "worktrees";
export const FACTS = "facts";

export const cacheOf = (cell: Cell) => join(cell.dir, "cache");

/** In the cache. */
export const folderFor = (root: string) => `${WORKTREES}/${hashOf(root)}`;

/** The last thing that an inspection saves in the cache. */
export const factsFileOf = (cell: Cell, root: string) => join(cacheOf(cell), folderFor(root), FACTS);
