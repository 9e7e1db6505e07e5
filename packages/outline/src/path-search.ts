import { getFileName, indexBy } from "@gromit/text/internal";
import { findPartStem } from "./lookups.js";

/** A query or an edit asks for a few names. Until there are this many, searching is cheaper than indexing. */
const SEARCHES_BEFORE_INDEXING = 30;

/** Looks for the names of files and folders among a repository's paths. */
export function createPathSearch(paths: readonly string[]) {
  let joined: string | undefined;
  /** Every part of a path follows a slash, and each path ends in NUL. */
  const getJoined = () => (joined ??= `/${paths.join("\0/")}\0`);
  const searches = { names: 0, parts: 0 };
  let byName: Map<string, string[]> | undefined;
  let stems: Set<string> | undefined;

  return {
    /** The files with a name, in any folder. */
    findNamed(name: string): readonly string[] {
      if (++searches.names <= SEARCHES_BEFORE_INDEXING) return searchForName(getJoined(), name);
      byName ??= indexBy(paths, (path) => [getFileName(path)]);
      return byName.get(name) ?? [];
    },

    /** Whether the name of any file or folder has this one's stem. */
    mayHavePart(name: string): boolean {
      const stem = findPartStem(name);
      if (stem !== "" && ++searches.parts <= SEARCHES_BEFORE_INDEXING)
        return searchForStem(getJoined(), stem);
      stems ??= listStems(paths);
      return stems.has(stem);
    },
  };
}

function searchForName(joined: string, name: string): string[] {
  const found: string[] = [];
  const ending = `/${name}\0`;
  for (let at = joined.indexOf(ending); at !== -1; at = joined.indexOf(ending, at + 1)) {
    const start = joined.lastIndexOf("\0", at) + "\0/".length;
    found.push(joined.slice(start, at + ending.length - 1));
  }
  return found.filter((path) => getFileName(path) === name);
}

function searchForStem(joined: string, stem: string): boolean {
  const start = `/${stem}`;
  for (let at = joined.indexOf(start); at !== -1; at = joined.indexOf(start, at + 1)) {
    if ("./\0".includes(joined.charAt(at + start.length))) return true;
  }
  return false;
}

function listStems(paths: readonly string[]): Set<string> {
  const stems = new Set<string>();
  let lastFolder = "";
  for (const path of paths) {
    const nameStart = path.lastIndexOf("/") + 1;
    // Paths are in order, so most are in the folder of the one before.
    const isSameFolder = nameStart === lastFolder.length && path.startsWith(lastFolder);
    if (!isSameFolder) {
      lastFolder = path.slice(0, nameStart);
      for (const name of lastFolder.split("/")) stems.add(findPartStem(name));
    }
    stems.add(findPartStem(path.slice(nameStart)));
  }
  return stems;
}
