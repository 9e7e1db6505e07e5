import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Machine } from "../contract.js";
import { gitIn } from "../source/git.js";

/** Commits these paths as they are in the work tree, and leaves the rest of the index as it was. */
export async function commitPaths(
  root: string,
  { paths, message, signal }: { paths: readonly string[]; message: string; signal?: AbortSignal },
  machine: Machine,
): Promise<string> {
  const git = gitIn(root, machine, signal);
  // Not by the option, which git would pass on to its hooks.
  const literal = (some: readonly string[]) => ["--", ...some.map((path) => `:(literal)${path}`)];
  const listed = async (...args: string[]) =>
    (await git(["ls-files", "-z", ...args, ...literal(paths)])).split("\0");
  const indexed = await listed();
  const known = await listed("--with-tree=HEAD").catch(() => indexed);
  const added = paths.filter((path) => !indexed.includes(path) && existsSync(join(root, path)));

  if (added.length > 0) await git(["add", "--intent-to-add", "--force", ...literal(added)]);
  try {
    const wanted = paths.filter((path) => known.includes(path) || added.includes(path));
    await git(["commit", "--only", "--file=-", ...literal(wanted)], message);
  } catch (error) {
    if (added.length > 0)
      await gitIn(root, machine)(["rm", "--cached", "--force", "--quiet", ...literal(added)]);
    throw error;
  }
  return (await git(["rev-parse", "HEAD"])).trim();
}
