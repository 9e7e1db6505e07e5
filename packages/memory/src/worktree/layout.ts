import { join } from "node:path";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Cell } from "@gromit/projectcell";

export const WORKTREES = "worktrees";
export const OUTLINES = "outlines";
export const BINDINGS = "bindings";
/** In a work tree's folder: the results of derivations, and among those, that of an inspection. */
export const RESULTS = "results";
export const EXPORT = "export";

export const getCacheFolder = (cell: Cell) => join(cell.dir, "cache");

/** In the cache. */
export const getWorktreeFolder = (root: string) => `${WORKTREES}/${shortHash(root)}`;

/** It exists once the work tree has been inspected. */
export const locateExport = (cell: Cell, root: string) =>
  join(getCacheFolder(cell), getWorktreeFolder(root), RESULTS, EXPORT);
