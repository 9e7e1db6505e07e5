import { existsSync } from "node:fs";
import { join } from "node:path";
import { GromitError } from "@gromit/errors";
import { listSome } from "@gromit/text";
import type { Commit, Machine } from "../contract.js";
import { gitIn } from "../source/git.js";

/** Commits these paths as they are in the work tree, and leaves the rest of the index as it was. */
export async function commitPaths(
  root: string,
  { paths: given, message, signal }: { paths: readonly string[]; message: string; signal?: AbortSignal },
  machine: Machine,
): Promise<Commit> {
  const git = gitIn(root, machine, signal);
  // Not by the option, which git would pass on to its hooks.
  const literal = (some: readonly string[]) => ["--", ...some.map((path) => `:(literal)${path}`)];
  const listed = async (...args: string[]) =>
    (await git(["ls-files", "-z", ...args, ...literal(given)])).split("\0");

  // What git ignores is often ignored for holding secrets.
  const ignored = (await listed("--others", "--ignored", "--exclude-standard")).filter(Boolean);
  const paths = given.filter((path) => !ignored.includes(path));
  const indexed = await listed();
  const known = await listed("--with-tree=HEAD").catch(() => indexed);
  const added = paths.filter((path) => !indexed.includes(path) && existsSync(join(root, path)));
  const wanted = paths.filter((path) => known.includes(path) || added.includes(path));
  if (wanted.length === 0) {
    throw new GromitError("PATCH_INVALID", `Git ignores, or never had, ${listSome(given, 5)}.`, {
      remedy: "To commit an ignored file, first run `git add --force` on it.",
    });
  }

  if (added.length > 0) await git(["add", "--intent-to-add", ...literal(added)]);
  try {
    await git(["commit", "--only", "--file=-", ...literal(wanted)], message);
  } catch (error) {
    if (added.length > 0)
      await gitIn(root, machine)(["rm", "--cached", "--force", "--quiet", ...literal(added)]);
    throw error;
  }
  return { sha: (await git(["rev-parse", "HEAD"])).trim(), paths, ignored };
}
