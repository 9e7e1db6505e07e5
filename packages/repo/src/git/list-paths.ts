import { compareText } from "@gromit/text";
import { type Git, outputOf } from "./run-git.js";

export interface ListedPath {
  readonly path: string;
  /** Set for another repository inside this one, to what is known of it. */
  readonly nested?: string;
}

export interface Listing {
  /** Every path that git tracks or would add, sorted. Some may be absent from disk. */
  readonly paths: readonly ListedPath[];
  /** The paths that git doesn't expect on disk. In a sparse index, a folder is one entry that ends in "/". */
  readonly skipWorktree: readonly string[];
  readonly submodules: readonly string[];
}

const LIST = ["ls-files", "-z", "-t", "--stage", "--cached", "--others", "--exclude-standard"];
const USAGE_ERROR = 129;
const SUBMODULE_MODE = "160000";

export async function listPaths(git: Git, signal?: AbortSignal): Promise<Listing> {
  // Without --sparse, git expands a sparse index and writes objects. Before 2.35 it lacks the option.
  let result = await git([...LIST, "--sparse"], { signal });
  if (result.code === USAGE_ERROR) result = await git(LIST, { signal });

  // A file in conflict is listed once for each side.
  const listed = new Map<string, ListedPath>();
  const skipWorktree: string[] = [];
  const submodules = new Set<string>();
  for (const line of outputOf(result).split("\0")) {
    if (line === "") continue;
    if (line.startsWith("? ")) {
      const entry = describeUntracked(line.slice(2));
      listed.set(entry.path, entry);
      continue;
    }
    // `<tag> <mode> <object> <stage>\t<path>`
    const path = line.slice(line.indexOf("\t") + 1);
    if (line.startsWith("S")) skipWorktree.push(path);
    if (line.startsWith(SUBMODULE_MODE, 2)) {
      submodules.add(path);
      listed.set(path, { path, nested: `a submodule, at ${line.split(" ")[2]}` });
    } else if (!path.endsWith("/")) {
      listed.set(path, { path });
    }
  }
  return {
    paths: [...listed.values()].sort((left, right) => compareText(left.path, right.path)),
    skipWorktree: skipWorktree.sort(compareText),
    submodules: [...submodules].sort(compareText),
  };
}

function describeUntracked(path: string): ListedPath {
  return path.endsWith("/") ? { path: path.slice(0, -1), nested: "a repository of its own" } : { path };
}
