import { type Dirent, readdirSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { resolveRealPath } from "../real-path.js";
import type { ShownFiles } from "./shown-files.js";

const MAX_ENTRIES = 50_000;

export interface WalkFilter {
  entersFolder(name: string): boolean;
  readsFile(name: string): boolean;
}

const EVERYTHING: WalkFilter = { entersFolder: () => true, readsFile: () => true };

/** A command's path in full. It isn't normalised, since a `..` after a link leads elsewhere. */
export const joinAsWritten = (folder: string, path: string) =>
  isAbsolute(path) ? path : `${folder}/${path}`;

/** Every file at or below some paths, shallowest first. Links are followed, since some programs follow them. */
export function walkFiles(paths: readonly string[], filter = EVERYTHING): ShownFiles {
  const starts = new Set(paths.filter(isFolder));
  const files = paths.filter((path) => !starts.has(path));
  // A set is iterated as it grows, and holds each folder once, so no loop of links can trap it.
  const folders = new Set([...starts].map((path) => resolveRealPath("/", path)));
  let count = 0;
  for (const folder of folders) {
    for (const entry of listEntries(folder)) {
      if (++count > MAX_ENTRIES) return { files, unknown: `it searches over ${MAX_ENTRIES} files` };
      const path = join(folder, entry.name);
      const leadsToFolder = entry.isSymbolicLink() ? isFolder(path) : entry.isDirectory();
      if (leadsToFolder && filter.entersFolder(entry.name)) folders.add(resolveRealPath(folder, entry.name));
      if (!leadsToFolder && filter.readsFile(entry.name)) files.push(path);
    }
  }
  return { files };
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  } catch {
    // What can't be reached is judged by its name.
    return false;
  }
}

function listEntries(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // The command can't list it either.
    return [];
  }
}
