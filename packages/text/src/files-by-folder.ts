import { indexBy } from "./index-by.js";
import { foldersAbove, getFolder } from "./paths.js";

type ListFiles = <File extends { readonly path: string }>(
  repo: { readonly files: readonly File[] },
  folder: string,
) => readonly File[];

/** The files directly in a folder, in the repository's order. */
export const listFilesIn = createFolderIndex((path) => [getFolder(path)]);

/** The files in a folder and in those below it, in the repository's order. */
export const listFilesBelow = createFolderIndex(foldersAbove);

/** A repository may have thousands of packages, and none should have to look through the files of all. */
function createFolderIndex(listFolders: (path: string) => readonly string[]): ListFiles {
  const indexes = new WeakMap<object, Map<string, unknown[]>>();
  return <File extends { readonly path: string }>(
    { files }: { readonly files: readonly File[] },
    folder: string,
  ) => {
    const index = indexes.get(files) ?? indexBy(files, ({ path }) => listFolders(path));
    indexes.set(files, index);
    return (index.get(folder) ?? []) as File[];
  };
}
