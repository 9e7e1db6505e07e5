import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { hasErrno } from "@gromit/errors/internal";

/** Windows and some network disks can't flush a folder, and one that can't be listed can't be opened. */
const CANNOT_FLUSH = ["EPERM", "EISDIR", "EINVAL", "ENOTSUP", "EACCES"];

/** A file's name is stored in its folder, so a rename or a removal can be lost until that is flushed. */
export function flushFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(folder, "r");
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!hasErrno(error, ...CANNOT_FLUSH)) throw error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Makes a folder and any that are missing above it, so that they outlast a power cut. */
export function makeFolder(path: string, { mode }: { mode?: number } = {}): void {
  const folder = resolve(path);
  const firstMade = fs.mkdirSync(folder, { recursive: true, mode });
  if (firstMade === undefined) return;
  for (let made = folder; made.length >= firstMade.length; made = dirname(made)) flushFolder(dirname(made));
}
