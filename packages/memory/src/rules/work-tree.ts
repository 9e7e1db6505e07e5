import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { realPath } from "../projects/placement.js";

/** The git work tree at or above a path, found without starting git. */
export function workTreeAround(path: string): { root: string; commonDir: string } | undefined {
  if (!existsSync(join(path, ".git")))
    return dirname(path) === path ? undefined : workTreeAround(dirname(path));
  const gitDir = findGitDir(path);
  return {
    root: realPath(path),
    commonDir: realPath(resolve(gitDir, readFirstLine(join(gitDir, "commondir")) ?? ".")),
  };
}

/** In a linked worktree or a submodule, `.git` is a file that says where the real one is. */
export function findGitDir(root: string): string {
  return resolve(root, readFirstLine(join(root, ".git"))?.replace(/^gitdir: /, "") ?? ".git");
}

function readFirstLine(file: string): string | undefined {
  return existsSync(file) && statSync(file).isFile()
    ? readFileSync(file, "utf8").split(/\r?\n/, 1)[0]
    : undefined;
}
