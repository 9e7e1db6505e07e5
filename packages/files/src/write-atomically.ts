import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { hasErrno } from "@gromit/errors";
import type { WriteOptions } from "./contract.js";
import { flushFolder, makeFolder } from "./folders.js";

/**
 * Readers see the old content or the new, never a part. Once this returns, a power cut doesn't undo it.
 * Missing folders are made. Throws the system's own errors.
 */
export function writeAtomically(
  file: string,
  content: string | Uint8Array,
  options: WriteOptions = {},
): void {
  const folder = dirname(file);
  const { mode, mustBeNew = false, isRebuildable = false } = options;
  const { draft = join(folder, `.gromit-${randomBytes(6).toString("hex")}.tmp`) } = options;
  const flush = !isRebuildable;

  if (flush) makeFolder(folder);
  else fs.mkdirSync(folder, { recursive: true });
  try {
    fs.writeFileSync(draft, content, { mode, flush });
    if (mode !== undefined) fs.chmodSync(draft, mode);
    if (mustBeNew) linkAsNew(draft, file, () => fs.writeFileSync(file, content, { flag: "wx", mode, flush }));
    else fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  if (flush) flushFolder(folder);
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
