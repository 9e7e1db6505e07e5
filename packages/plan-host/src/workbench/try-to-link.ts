// Windows lets only administrators and developers make symbolic links, and some disks have none.
import fs from "node:fs/promises";
import { hasErrno } from "@gromit/errors/internal";

/**
 * Makes a link at `path` like the one at `original`. To a folder, that is a junction on Windows, which anyone
 * may make. Resolves to false if the system refuses a link to a file, for which a copy can stand in.
 */
export async function tryToLink(
  path: string,
  { original, target }: { original: string; target: string },
): Promise<boolean> {
  const isToFolder = (await fs.stat(original).catch(() => undefined))?.isDirectory();
  try {
    await fs.symlink(target, path, isToFolder ? "junction" : "file");
    return true;
  } catch (error) {
    if (isToFolder || !hasErrno(error, "EPERM", "ENOTSUP", "ENOSYS")) throw error;
    return false;
  }
}
