// git writes trees whenever it expands a sparse index in memory, or collapses a full one. This file keeps it from both.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../contract.js";

/** The empty extension that marks a sparse index. Only one short extension and a checksum can follow it. */
const SPARSE_MARK = "sdir\0\0\0\0";
const TAIL_BYTES = 128;

export function hasSparseIndex(gitDir: string): boolean {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(join(gitDir, "index"), "r");
    const tail = Buffer.alloc(TAIL_BYTES);
    readSync(descriptor, tail, { position: Math.max(0, fstatSync(descriptor).size - TAIL_BYTES) });
    return tail.includes(SPARSE_MARK);
  } catch {
    // There is no index yet, or git will say what is wrong with it.
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** git's options for loading the index in the form that it has on disk. */
export function keepIndexForm(gitDir: string): string[] {
  if (!hasSparseIndex(gitDir)) return ["-c", "index.sparse=false"];
  return ["-c", "index.sparse=true", "-c", "sparse.expectFilesOutsideOfPatterns=true"];
}

/** Variables that give git an empty index. Looking a path up in a sparse one may expand it. */
export function hideIndex(gitDir: string): Environment {
  return { GIT_INDEX_FILE: join(gitDir, "no-such-index") };
}
