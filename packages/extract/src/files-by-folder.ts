import type { SourceFile } from "@gromit/fact/contract";
import { folderOf, foldersAbove } from "@gromit/text";
import type { RepoReader } from "./contract.js";

type ListFiles = (repo: RepoReader, folder: string) => readonly SourceFile[];

/** The files directly in a folder, in the repository's order. */
export const listFilesIn = createFolderIndex((path) => [folderOf(path)]);

/** The files in a folder and in those below it, in the repository's order. */
export const listFilesBelow = createFolderIndex(foldersAbove);

/** A repository may have thousands of packages, and none should have to look through the files of all. */
function createFolderIndex(listFolders: (path: string) => readonly string[]): ListFiles {
  const indexes = new WeakMap<readonly SourceFile[], Map<string, SourceFile[]>>();
  return ({ files }, folder) => {
    const index = indexes.get(files) ?? groupFiles(files, listFolders);
    indexes.set(files, index);
    return index.get(folder) ?? [];
  };
}

function groupFiles(files: readonly SourceFile[], listFolders: (path: string) => readonly string[]) {
  const groups = new Map<string, SourceFile[]>();
  for (const file of files) {
    for (const folder of listFolders(file.path)) {
      const group = groups.get(folder) ?? [];
      group.push(file);
      groups.set(folder, group);
    }
  }
  return groups;
}
