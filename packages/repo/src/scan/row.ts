import type { Stats } from "node:fs";
import type { RepoFile } from "../contract.js";

/** While a file's stamp is this, its content is unchanged. */
export type Stamp = readonly [size: number, modified: number, changed: number, inode: number];

/** What is kept of a file between scans. A list, since every query parses all of them. */
export type Row = readonly [
  path: string,
  hash: string,
  language: string,
  role: RepoFile["role"],
  lines: number,
  size: number,
  /** Null when no stamp can promise that the content is unchanged. */
  stamp: Stamp | null,
  rest?: Pick<RepoFile, "skipped" | "warning" | "linkTarget">,
];

export function toRow({ path, hash, language, role, lines, size, ...rest }: RepoFile, stats?: Stats): Row {
  const stamp: Stamp | null = stats ? [stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino] : null;
  const row = [path, hash, language, role, lines, size, stamp] as const;
  return rest.skipped || rest.warning ? [...row, rest] : row;
}

export function toFile(row: Row): RepoFile {
  const file = { path: row[0], language: row[2], role: row[3], lines: row[4], size: row[5], hash: row[1] };
  return row[7] ? { ...file, ...row[7] } : file;
}

export const getRowPath = (row: Row) => row[0];
export const getRowContent = (row: Row) => row[1];
export const getRowStamp = (row: Row) => row[6];

export function isStampOf(stamp: Stamp, { size, mtimeMs, ctimeMs, ino }: Stats): boolean {
  return stamp[0] === size && stamp[1] === mtimeMs && stamp[2] === ctimeMs && stamp[3] === ino;
}
