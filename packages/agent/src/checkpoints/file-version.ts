import { createHash } from "node:crypto";
import { constants, lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import type { FileVersion } from "../contract.js";

const MAX_COPY_BYTES = 16 * 1024 * 1024;
/** Of a file that was there, but of which nothing is known. It equals no other. */
export const UNKNOWN_VERSION: FileVersion = { hash: "unknown", mode: 0 };

/** A file as it is now. One that is too large, or can't be read, has no bytes. */
export interface FileState {
  readonly version: FileVersion;
  readonly bytes?: Uint8Array;
}

/** Git's own hash, so that a file which git holds byte for byte needs no copy in advance. */
export const hashContent = (bytes: Uint8Array) =>
  createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");

export const isLink = ({ mode }: FileVersion) => (mode & constants.S_IFMT) === constants.S_IFLNK;

export const isSameVersion = (left: FileVersion | null, right: FileVersion | null) =>
  left?.hash === right?.hash && left?.mode === right?.mode;

/** Undefined if it has just gone, or lies in a folder that can't be read. */
export function statIfPossible(file: string): Stats | undefined {
  try {
    return lstatSync(file);
  } catch {
    return undefined;
  }
}

/** Undefined if neither a file nor a link is there. A link's content is its target. */
export function readState(file: string, stats = statIfPossible(file)): FileState | undefined {
  if (!stats?.isFile() && !stats?.isSymbolicLink()) return undefined;
  const { mode, size, mtimeMs } = stats;
  const bytes = size <= MAX_COPY_BYTES ? readIfPossible(file, stats) : undefined;
  return { version: { hash: bytes ? hashContent(bytes) : `${size}-${mtimeMs}`, mode }, bytes };
}

function readIfPossible(file: string, stats: Stats): Buffer | undefined {
  try {
    return stats.isSymbolicLink() ? readlinkSync(file, "buffer") : readFileSync(file);
  } catch {
    return undefined;
  }
}
