import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { hasErrno } from "@gromit/errors/internal";
import type { Draft, FileContent, WriteOptions } from "./contract.js";
import { flushFolder, makeFolder } from "./folders.js";
import { isBusy, renameWithRetry, retryWhileBusy } from "./retry.js";

/** How long to wait for the readers of a file that can be moved out of their way. */
const BRIEF_PATIENCE_MS = 50;

/**
 * Readers see the old content or the new, never a part. Once this returns, a power cut doesn't undo it.
 * On Windows, a rebuildable file may be absent for a moment. Missing folders are made. Throws the system's own errors.
 */
export function writeAtomically(file: string, content: FileContent, options: WriteOptions = {}): void {
  const folder = dirname(file);
  if (options.isRebuildable) fs.mkdirSync(folder, { recursive: true });
  else makeFolder(folder);

  const draft = writeDraft(file, content, options);
  try {
    draft.commit();
  } finally {
    draft.discard();
  }
  if (!options.isRebuildable) flushFolder(folder);
}

/**
 * The first half of `writeAtomically`, for a caller that must have several files ready before it replaces any.
 * The caller makes the folder before, and flushes it after.
 */
export function writeDraft(file: string, content: FileContent, options: WriteOptions = {}): Draft {
  const path = options.draft ?? nameTempFileBeside(file);
  const discard = () => removeFile(path);
  try {
    writeContent(path, "w", content, options);
  } catch (error) {
    discard();
    throw error;
  }

  function commit(): void {
    if (options.mustBeNew) linkAsNew(path, file, () => writeContent(file, "wx", content, options));
    else if (options.isRebuildable) replaceEvenIfOpen(path, file);
    else renameWithRetry(path, file);
  }
  return { commit, discard };
}

function nameTempFileBeside(file: string): string {
  return join(dirname(file), `.gromit-${randomBytes(6).toString("hex")}.tmp`);
}

function removeFile(path: string): void {
  retryWhileBusy(() => fs.rmSync(path, { force: true }));
}

/**
 * Windows won't rename over a file that a server keeps open, but lets it be moved if Node opened it.
 * The name is free for a moment, so this is only for content that can be made again.
 */
function replaceEvenIfOpen(draft: string, file: string): void {
  try {
    renameWithRetry(draft, file, BRIEF_PATIENCE_MS);
  } catch (error) {
    if (!isBusy(error) || fs.statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw error;
    const aside = nameTempFileBeside(draft);
    if (fs.existsSync(file)) renameWithRetry(file, aside);
    try {
      renameWithRetry(draft, file);
    } finally {
      removeFile(aside);
    }
  }
}

function writeContent(path: string, flag: "w" | "wx", content: FileContent, options: WriteOptions): void {
  const descriptor = fs.openSync(path, flag, options.mode);
  try {
    for (const part of [content].flat()) fs.writeFileSync(descriptor, part);
    if (options.mode !== undefined) fs.fchmodSync(descriptor, options.mode);
    if (!options.isRebuildable) fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Unlike a rename, a link fails if the name is taken. */
function linkAsNew(draft: string, file: string, writeInPlace: () => void): void {
  try {
    fs.linkSync(draft, file);
  } catch (error) {
    // FAT and some shared folders have no hard links.
    if (!hasErrno(error, "EPERM", "ENOTSUP", "ENOSYS")) throw error;
    writeInPlace();
  }
}
