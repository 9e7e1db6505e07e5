import type { RedactedLines, RepoFile } from "../contract.js";
import { readUnchangedBytes, safeText } from "./read-file.js";

/** Files that were just scanned are about to be indexed, so their bytes are kept, up to this many. */
const KEPT_BYTES = 32 * 1024 * 1024;

export interface FileReader {
  readonly root: string;
  keepBytes(hash: string, bytes: Buffer): void;
  /** Undefined if the file has changed since it was scanned. */
  readText(file: Pick<RepoFile, "path" | "hash">, redactedLines?: RedactedLines): string | undefined;
}

/** Reads the files of one snapshot, on any thread. */
export function createFileReader(root: string): FileReader {
  // By hash, since a file may be read twice in one scan and change in between.
  const kept = new Map<string, Buffer>();
  let keptBytes = 0;
  return {
    root,
    keepBytes(hash, bytes) {
      if (kept.has(hash)) return;
      keptBytes += bytes.length;
      if (keptBytes <= KEPT_BYTES) kept.set(hash, bytes);
    },
    readText(file, redactedLines) {
      const bytes = kept.get(file.hash) ?? readUnchangedBytes(root, file);
      return bytes && safeText(bytes, file.path, redactedLines);
    },
  };
}
