import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { foldersAbove } from "@gromit/text";
import type { Environment } from "../contract.js";
import { createGit, outputOf } from "./run-git.js";

/** Not `check-ignore`, which expands a sparse index. */
const LIST = [
  "--literal-pathspecs",
  "ls-files",
  "-z",
  "--sparse",
  "--cached",
  "--others",
  "--exclude-standard",
];
/** Keeps a command line within every system's limit. */
const PATHS_PER_CALL = 100;

/**
 * Those of a work tree's files that git neither tracks nor would add. Paths are from the root, with links
 * resolved. A file in a nested repository is ignored if that repository ignores it, or is itself ignored.
 */
export async function findIgnoredFiles(
  root: string,
  paths: readonly string[],
  env: Environment,
): Promise<Set<string>> {
  const pathsByTree = new Map<string, string[]>();
  for (const path of paths) {
    const tree = findWorkTree(root, path);
    const inTree = pathsByTree.get(tree) ?? [];
    inTree.push(path);
    pathsByTree.set(tree, inTree);
  }

  const ignored = new Set<string>();
  for (const [tree, inTree] of pathsByTree) {
    const isTreeIgnored = tree !== "." && (await findIgnoredFiles(root, [tree], env)).size > 0;
    const fromTree = (path: string) => posix.relative(tree, path);
    const known = isTreeIgnored ? undefined : await listKnown(join(root, tree), inTree.map(fromTree), env);
    for (const path of inTree) if (!known?.has(fromTree(path))) ignored.add(path);
  }
  return ignored;
}

function findWorkTree(root: string, path: string): string {
  return foldersAbove(path).find((folder) => existsSync(join(root, folder, ".git"))) ?? ".";
}

async function listKnown(tree: string, paths: readonly string[], env: Environment): Promise<Set<string>> {
  const git = createGit(tree, env);
  const known = new Set<string>();
  for (let start = 0; start < paths.length; start += PATHS_PER_CALL) {
    const listing = outputOf(await git([...LIST, "--", ...paths.slice(start, start + PATHS_PER_CALL)]));
    // An untracked repository is listed with a slash at its end.
    for (const path of listing.split("\0")) known.add(path.replace(/\/$/, ""));
  }
  return known;
}
