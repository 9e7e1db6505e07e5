import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathWithin, splitLines } from "@gromit/text";
import type { GitPlace } from "../projects/identity.js";
import { workTreeAround } from "./work-tree.js";

export interface Superproject extends GitPlace {
  /** Where the work tree that was asked about lies in this one. */
  readonly folder: string;
}

/** The work trees that hold this one as a submodule, nearest first. A repository that only lies in another's folder has none. */
export function listSuperprojects(root: string): Superproject[] {
  const superprojects: Superproject[] = [];
  let inner = root;
  for (let outer = workTreeAround(dirname(inner)); outer; outer = workTreeAround(dirname(inner))) {
    if (!hasSubmodule(outer.root, pathWithin(outer.root, inner) ?? ".")) break;
    superprojects.push({ ...outer, folder: pathWithin(outer.root, root) ?? "." });
    inner = outer.root;
  }
  return superprojects;
}

export function prefixPath(folder: string, path: string): string {
  return folder === "." ? path : `${folder}/${path}`;
}

/** Read as `git submodule add` writes it, since a hook can't afford to start git. */
function hasSubmodule(root: string, path: string): boolean {
  const file = join(root, ".gitmodules");
  if (path === "." || !existsSync(file)) return false;
  const wanted = [path, JSON.stringify(path)];
  return splitLines(readFileSync(file, "utf8")).some((line) => {
    const [key = "", ...value] = line.split("=");
    return key.trim().toLowerCase() === "path" && wanted.includes(value.join("=").trim());
  });
}
