import { join } from "node:path";
import { isGromitError } from "@gromit/errors";
import type { Environment } from "../contract.js";
import { type Checkout, openCheckout, resolveCommit } from "../git/checkout.js";
import type { Settings } from "./settings.js";

/** A repository that is checked out inside another. Undefined if its `.git` leads to no commit. */
export async function openSubmodule(
  parent: Checkout,
  path: string,
): Promise<{ checkout: Checkout; head: string } | undefined> {
  const root = join(parent.root, path);
  try {
    const checkout = await openCheckout(root, trustFolder(parent.env, root));
    // git passes over a `.git` folder that isn't a repository, and finds the parent's.
    const head = checkout.root === root ? await resolveCommit(checkout.git, "HEAD") : null;
    return head === null ? undefined : { checkout, head };
  } catch (error) {
    if (isGromitError(error, "NOT_A_REPOSITORY")) return undefined;
    throw error;
  }
}

/** git doesn't ask who owns the submodules of a repository that it trusts, so `safe.directory` needn't list them. */
function trustFolder(env: Environment, folder: string): Environment {
  const setting = `'safe.directory'='${folder.replaceAll("'", "'\\''")}'`;
  const { GIT_CONFIG_PARAMETERS: others } = env;
  return { ...env, GIT_CONFIG_PARAMETERS: others ? `${others} ${setting}` : setting };
}

/** Gives a function from a submodule's path to what git ignores in it: "none", "untracked", "dirty" or "all". */
export function createIgnoreLookup(settings: Settings, gitmodules: Settings): (path: string) => string {
  const byPath = new Map<string, string | undefined>();
  for (const [name, path] of gitmodules) {
    if (!name.endsWith(".path")) continue;
    const ignoreName = name.replace(/path$/, "ignore");
    byPath.set(path, settings.get(ignoreName) ?? gitmodules.get(ignoreName));
  }
  return (path) => byPath.get(path) ?? settings.get("diff.ignoresubmodules") ?? "none";
}
