import type { Stats } from "node:fs";
import type { RepoFile } from "../contract.js";
import { createRepoFile } from "../repo-file.js";

/** While a file's stamp is this, its content is unchanged. */
export type Stamp = readonly [size: number, modified: number, changed: number, inode: number];

/** What a scan learned of one file. */
export interface Row {
  readonly file: RepoFile;
  /** Null when no stamp can promise that the content is unchanged. */
  readonly stamp: Stamp | null;
}

export function toRow(file: RepoFile, stats?: Stats): Row {
  return {
    file: createRepoFile(file),
    stamp: stats ? [stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino] : null,
  };
}
