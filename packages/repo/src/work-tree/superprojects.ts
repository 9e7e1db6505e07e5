import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathWithin, splitLines } from "@gromit/text/internal";
import type { Repo } from "../contract.js";
import { workTreeAround } from "./find-work-tree.js";

/** It may follow its section's name. `#` and `;` start a comment, except between quotes. */
const PATH_SETTING = /^(?:\[[^\]]*\]\s*)?path\s*=((?:[^"#;\\]|\\.|"(?:[^"\\]|\\.)*")*)/i;

export interface Superproject extends Pick<Repo, "root" | "commonDir"> {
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

/** Read without git, which a hook can't afford to start. */
function hasSubmodule(root: string, path: string): boolean {
  const file = join(root, ".gitmodules");
  if (path === "." || !existsSync(file)) return false;
  return splitLines(readFileSync(file, "utf8")).some((line) => readPathSetting(line) === path);
}

/** The value of a line that sets `path`, without its quotes and its comment. */
function readPathSetting(line: string): string | undefined {
  const value = PATH_SETTING.exec(line.trim())?.[1];
  return value?.trim().replace(/\\(.)|"/g, "$1");
}
