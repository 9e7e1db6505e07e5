import type { Environment } from "../contract.js";
import { type Location, locate } from "./locate.js";
import { createGit, type Git } from "./run-git.js";

/** A work tree, and git as it is run there. */
export interface Checkout extends Location {
  readonly git: Git;
  readonly env: Environment;
}

export async function openCheckout(path: string, env: Environment): Promise<Checkout> {
  const location = await locate(path, env);
  return { ...location, env, git: createGit(location.root, env) };
}

/** The id of the commit that a revision names. Null if it names none. */
export async function resolveCommit(git: Git, revision: string): Promise<string | null> {
  if (revision.startsWith("-")) return null;
  const { code, stdout } = await git(["rev-parse", "--quiet", "--verify", `${revision}^{commit}`]);
  return code === 0 ? stdout.trim() : null;
}
