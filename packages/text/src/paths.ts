import nativePath, { type PlatformPath } from "node:path";

/** The folder of a repository path. The root is ".". */
export function getFolder(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash === -1 ? "." : path.slice(0, slash);
}

export function getFileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The folders that hold a repository path, nearest first, ending with ".". */
export function foldersAbove(path: string): string[] {
  const folder = getFolder(path);
  return folder === "." ? ["."] : [folder, ...foldersAbove(folder)];
}

/** Whether a repository path is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** A native path in the form that globs and patterns expect. Outside Windows, a backslash is part of a name. */
export function toForwardSlashes(path: string, system: PlatformPath = nativePath): string {
  return path.replaceAll(system.sep, "/");
}

/** An absolute path as a repository path from `folder`. Undefined if it lies outside. */
export function pathWithin(
  folder: string,
  path: string,
  system: PlatformPath = nativePath,
): string | undefined {
  const inner = toForwardSlashes(system.relative(folder, path), system);
  return inner === ".." || inner.startsWith("../") || system.isAbsolute(inner) ? undefined : inner || ".";
}

/** How many names a repository path has. The root has none. */
export function getDepth(path: string): number {
  return path === "." ? 0 : path.split("/").length;
}

/** The deepest folder that holds all the paths. */
export function commonFolder(paths: readonly string[]): string {
  return foldersAbove(paths[0] ?? "").find((folder) => paths.every((path) => isWithin(path, folder))) ?? ".";
}
