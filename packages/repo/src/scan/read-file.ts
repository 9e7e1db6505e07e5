import { createHash } from "node:crypto";
import { closeSync, constants, openSync, readFileSync } from "node:fs";
import { decodeText } from "@gromit/text";
import type { RedactedLines, RepoFile } from "../contract.js";
import { redactSecrets } from "../secrets/redact.js";
import { detectSyntax } from "../secrets/syntax.js";
import { isNotebook, showNotebook } from "./notebook.js";
import { replaceLines } from "./redacted-lines.js";

type HashedFile = Pick<RepoFile, "path" | "hash">;

/** Raise this when decoding, classifying, redacting or the rows change. All that was derived from a file is then redone. */
export const SCAN_VERSION = 7;
export const HASH_LENGTH = 20;

/** Equal only for files that `readText` gives the same text for, so it covers how they are read too. */
export function hashContent(path: string, bytes: Uint8Array): string {
  return createHash("sha256")
    .update(`${SCAN_VERSION} ${isNotebook(path) ? "notebook" : detectSyntax(path)} `)
    .update(bytes)
    .digest("hex")
    .slice(0, HASH_LENGTH);
}

/** Refuses a link, and doesn't wait on a pipe, if either took the file's place since it was listed. */
export function readBytes(root: string, path: string): Buffer {
  const descriptor = openSync(
    `${root}/${path}`,
    constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK,
  );
  try {
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** With `redactedLines`, it isn't searched for secrets. */
export function safeText(bytes: Uint8Array, path: string, redactedLines?: RedactedLines): string {
  const text = decodeText(bytes)?.text ?? "";
  if (isNotebook(path)) return showNotebook(text, { redacts: redactedLines?.length !== 0 }) ?? "";
  return redactedLines ? replaceLines(text, redactedLines) : redactSecrets(text, path);
}

/** Undefined if the file has changed since the snapshot. */
export function readUnchangedBytes(root: string, { path, hash }: HashedFile): Buffer | undefined {
  try {
    const bytes = readBytes(root, path);
    return hashContent(path, bytes) === hash ? bytes : undefined;
  } catch {
    // The next snapshot reports why.
    return undefined;
  }
}
