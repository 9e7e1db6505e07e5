import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** The path from `root`, with forward slashes, or undefined if it lies outside. */
export function insideOf(root: string, absolute: string): string | undefined {
  const path = relative(root, absolute).split(sep).join("/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? undefined : path;
}

/** With links resolved, as far as the path exists. */
export function realPlace(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPlace(dirname(path)), basename(path));
  }
}

/** A file's path from the root, whichever of the two was reached through a link. */
export function targetIn(root: string, path: string): string | undefined {
  const absolute = resolve(root, path);
  return (
    insideOf(root, absolute) ??
    insideOf(realPlace(root), join(realPlace(dirname(absolute)), basename(absolute)))
  );
}
