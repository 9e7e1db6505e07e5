// A resolver's questions to the file tree are noted as lookups. An import can move only if a change to the
// repository affects one of the lookups that resolving it made.
import { getFileName, getFolder } from "@gromit/text/internal";
import type { FileChange } from "./contract.js";

/** Files that stand for their folder. */
const FOLDER_FILES = ["index", "__init__", "mod"];

/** A resolver tries one name in many folders and with many extensions, and all those share a lookup. */
export const LOOKUPS = {
  allPaths: "paths",
  name: (name: string) => `name ${findStem(name)}`,
  path(path: string): string {
    const isFolderFile = FOLDER_FILES.includes(findStem(getFileName(path))) && path.includes("/");
    return LOOKUPS.name(getFileName(isFolderFile ? getFolder(path) : path));
  },
  part: (name: string) => `part ${findPartStem(name)}`,
  /** A change is known by its last extension alone, so ".d.ts" counts as ".ts", and an ending without one as any path. */
  extension(ending: string): string {
    return ending.includes(".") ? `extension ${findExtension(ending)}` : LOOKUPS.allPaths;
  },
  text: (path: string) => `text ${path}`,
  scope: (path: string) => `scope ${findExtension(path)}`,
};

/** The lookups whose answer a change to one file can alter. */
export function listAffectedLookups({ path, status, hasNewScope }: FileChange): string[] {
  const ofContent = [LOOKUPS.text(path), ...(hasNewScope ? [LOOKUPS.scope(path)] : [])];
  if (status === "modified") return ofContent;
  const parts = status === "added" ? path.split(/[/.]/).map(LOOKUPS.part) : [];
  const ofName = [LOOKUPS.path(path), LOOKUPS.name(getFileName(path)), LOOKUPS.extension(path)];
  return [...ofContent, ...ofName, ...parts, LOOKUPS.allPaths];
}

/** A name up to its first dot or slash. */
export function findPartStem(name: string): string {
  const end = name.search(/[/.]/);
  return end === -1 ? name : name.slice(0, end);
}

function findStem(name: string): string {
  const dot = name.indexOf(".", 1);
  return dot === -1 ? name : name.slice(0, dot);
}

function findExtension(path: string): string {
  return path.includes(".") ? path.slice(path.lastIndexOf(".")) : "";
}
