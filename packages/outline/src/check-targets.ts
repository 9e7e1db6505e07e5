import { foldersAbove } from "@gromit/text/internal";
import type { IndexedTree } from "./contract.js";
import { isText, list } from "./shapes.js";

/** Gives a function that keeps, of what an added pack's resolver returned, the files and folders that exist. */
export function createTargetCheck(tree: IndexedTree): (targets: unknown) => string[] {
  let folders: ReadonlySet<string> | undefined;

  function isFolder(path: string): boolean {
    // Reading it notes the lookup, so it is read for every import.
    const { paths } = tree;
    folders ??= new Set(paths.flatMap(foldersAbove));
    return folders.has(path);
  }

  return (targets) => {
    if (!list(isText)(targets)) throw new Error("its resolver didn't return a list of paths");
    return (targets as string[]).filter((target) => tree.has(target) || isFolder(target));
  };
}
