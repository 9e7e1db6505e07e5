import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { realPath } from "@gromit/files";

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

/** As the header of git's index gives it. */
export function countTrackedFiles(root: string): number {
  const index = join(findGitDir(root), "index");
  if (!existsSync(index)) return 0;
  const header = Buffer.alloc(12);
  const descriptor = openSync(index, "r");
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  return header.readUInt32BE(8);
}
