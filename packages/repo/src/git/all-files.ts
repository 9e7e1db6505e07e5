import { lstatSync } from "node:fs";
import { join } from "node:path";
import { isAbsent } from "@gromit/errors/internal";
import { compareText, foldersAbove } from "@gromit/text/internal";
import type { AllFiles } from "../contract.js";
import type { Checkout } from "./checkout.js";
import { listPaths } from "./list-paths.js";

export async function listAllFiles(checkout: Checkout): Promise<AllFiles> {
  const { git, root } = checkout;
  const [{ paths, skipWorktree, submodules }, tree] = await Promise.all([
    listPaths(checkout),
    git(["ls-tree", "-r", "-z", "--name-only", "HEAD"]),
  ]);
  // Before the first commit there is no HEAD.
  const committed = tree.code === 0 ? tree.stdout.split("\0").slice(0, -1) : [];

  const skipped = new Set(skipWorktree);
  const isInSparseFolder = (path: string) => foldersAbove(path).some((folder) => skipped.has(`${folder}/`));
  const files = [
    ...paths.map(({ path }) => path).filter((path) => skipped.has(path) || isOnDisk(join(root, path))),
    ...(skipped.size > 0 ? committed.filter(isInSparseFolder) : []),
  ];
  return { files: [...new Set(files)].sort(compareText), committed, submodules };
}

function isOnDisk(path: string): boolean {
  try {
    lstatSync(path);
    return true;
  } catch (error) {
    return !isAbsent(error);
  }
}
