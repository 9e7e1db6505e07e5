import { compareText } from "@gromit/text";
import { type Git, outputOf } from "./run-git.js";

export interface ListedPath {
  readonly path: string;
  /** Set for another repository inside this one, to what is known of it. */
  readonly nested?: string;
}

const LIST = ["ls-files", "-z", "-t", "--stage", "--cached", "--others", "--exclude-standard"];
const USAGE_ERROR = 129;

/** Every path that git tracks or would add, sorted. Some may be absent from disk. */
export async function listPaths(git: Git, signal?: AbortSignal): Promise<ListedPath[]> {
  // Without --sparse, git expands a sparse index and writes objects. Before 2.35 it lacks the option.
  let result = await git([...LIST, "--sparse"], { signal });
  if (result.code === USAGE_ERROR) result = await git(LIST, { signal });

  // A file in conflict is listed once for each side.
  const listed = new Map<string, ListedPath>();
  for (const line of outputOf(result).split("\0")) {
    const entry = line.startsWith("? ") ? untracked(line.slice(2)) : tracked(line.slice(2));
    if (entry) listed.set(entry.path, entry);
  }
  return [...listed.values()].sort((left, right) => compareText(left.path, right.path));
}

function untracked(path: string): ListedPath {
  return path.endsWith("/") ? { path: path.slice(0, -1), nested: "a repository of its own" } : { path };
}

/** `<mode> <object> <stage>\t<path>` */
function tracked(line: string): ListedPath | undefined {
  const path = line.slice(line.indexOf("\t") + 1);
  const isOutsideSparseCheckout = path.endsWith("/");
  if (path === "" || isOutsideSparseCheckout) return undefined;
  return line.startsWith("160000") ? { path, nested: `a submodule, at ${line.split(" ")[1]}` } : { path };
}
