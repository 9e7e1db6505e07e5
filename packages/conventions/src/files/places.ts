import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathWithin } from "@gromit/text/internal";

/** With links resolved, as far as the path exists. */
export function realPlace(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPlace(dirname(path)), basename(path));
  }
}

/** A file's path from the root, whichever of the two was reached through a link. */
export function resolveLinkTarget(root: string, path: string): string | undefined {
  const absolute = resolve(root, path);
  return (
    pathWithin(root, absolute) ??
    pathWithin(realPlace(root), join(realPlace(dirname(absolute)), basename(absolute)))
  );
}
