import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { hasErrno } from "@gromit/errors/internal";

/** A path with links resolved, as far as it exists. */
export function realPath(path: string): string {
  if (!existsSync(path)) return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  try {
    return realpathSync.native(path);
  } catch (error) {
    // `/dev/stdout` can lead to a pipe, which has no path.
    if (hasErrno(error, "ENOENT")) return path;
    throw error;
  }
}
