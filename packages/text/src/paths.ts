/** The folder of a repository path. The root is ".". */
export function folderOf(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash === -1 ? "." : path.slice(0, slash);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The folders that hold a repository path, nearest first, ending with ".". */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === "." ? ["."] : [folder, ...foldersAbove(folder)];
}

/** Whether a repository path is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** How many names a repository path has. The root has none. */
export function depthOf(path: string): number {
  return path === "." ? 0 : path.split("/").length;
}
