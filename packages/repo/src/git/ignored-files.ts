import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { foldersAbove } from "@gromit/text/internal";
import type { Environment } from "../contract.js";
import { listPaths, runLsFiles } from "./list-paths.js";
import { locate } from "./locate.js";
import { createGit } from "./run-git.js";
import { hasSparseIndex } from "./sparse-index.js";

/** Not `check-ignore`, which expands a sparse index. */
const LIST = ["--cached", "--others", "--exclude-standard"];
const LITERAL_PATHS = { GIT_LITERAL_PATHSPECS: "1" };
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

/** Holds those of `paths` that git tracks or would add. Paths are from `tree`. */
async function listKnown(tree: string, paths: readonly string[], env: Environment): Promise<Set<string>> {
  const { gitDir } = await locate(tree, env);
  const place = { gitDir, git: createGit(tree, env) };
  // Asking about one path could expand a sparse index.
  if (hasSparseIndex(gitDir)) return new Set((await listPaths(place)).paths.map(({ path }) => path));

  const known = new Set<string>();
  for (let start = 0; start < paths.length; start += PATHS_PER_CALL) {
    const batch = paths.slice(start, start + PATHS_PER_CALL);
    const { stdout } = await runLsFiles(place, [...LIST, "--", ...batch], { variables: LITERAL_PATHS });
    // An untracked repository is listed with a slash at its end.
    for (const path of stdout.split("\0")) known.add(path.replace(/\/$/, ""));
  }
  return known;
}
