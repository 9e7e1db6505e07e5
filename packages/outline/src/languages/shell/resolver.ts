import { posix } from "node:path";
import { foldersAbove, getFileName, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { ifUnique } from "../candidates.js";

/** Where a script is run from isn't known, so a path that fits two folders leads to neither. */
export function createShellResolver(tree: IndexedTree): Resolve {
  return (from, { specifier }) => {
    const path = specifier.replace(/^[.$]\//, "");
    const folders = specifier.startsWith("./") ? [getFolder(from)] : foldersAbove(from);
    const candidates = new Set(folders.map((folder) => posix.join(folder, path)));
    const above = [...candidates].filter((each) => each !== from && tree.has(each));
    // A name such as `activate` or `.env` under an unknown folder is seldom the repository's.
    const isSpecific = specifier.startsWith("$/") && /\.(?:ba|z|k)?sh$/.test(path);
    if (above.length > 0 || !isSpecific) return ifUnique(above);
    return ifUnique(
      tree.named(getFileName(path)).filter((each) => each !== from && each.endsWith(`/${path}`)),
    );
  };
}
