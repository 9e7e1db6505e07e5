import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { realPath } from "../projects/placement.js";

/** The git work tree at or above a path, found without starting git. */
export function workTreeAround(path: string): { root: string; commonDir: string } | undefined {
  const dotGit = join(path, ".git");
  if (!existsSync(dotGit)) return dirname(path) === path ? undefined : workTreeAround(dirname(path));
  // In a linked worktree or a submodule it is a file that says where the real one is.
  const gitDir = resolve(path, firstLineOf(dotGit)?.replace(/^gitdir: /, "") ?? ".git");
  return {
    root: realPath(path),
    commonDir: realPath(resolve(gitDir, firstLineOf(join(gitDir, "commondir")) ?? ".")),
  };
}

function firstLineOf(file: string): string | undefined {
  return existsSync(file) && statSync(file).isFile()
    ? readFileSync(file, "utf8").split(/\r?\n/, 1)[0]
    : undefined;
}
