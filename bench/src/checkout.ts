import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";

export function git(folder: string, ...args: string[]): string {
  return execFileSync("git", ["-C", folder, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: "pipe",
  });
}

export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "gromit-bench-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A work tree at `root` that borrows a clone's objects and has no branch, so that no later commit is reachable. */
export function createCheckout(root: string, { clones, repo }: { clones: string; repo: string }) {
  const clone = resolve(clones, basename(repo));
  const gitDir = resolve(clone, git(clone, "rev-parse", "--git-common-dir").trim());
  mkdirSync(root, { recursive: true });
  git(root, "init", "--quiet");
  git(root, "config", "core.sparseCheckout", "true");
  mkdirSync(join(root, ".git/info"), { recursive: true });
  writeFileSync(join(root, ".git/objects/info/alternates"), join(gitDir, "objects"));
  if (existsSync(join(gitDir, "shallow"))) copyFileSync(join(gitDir, "shallow"), join(root, ".git/shallow"));

  return {
    timeOf: (commit: string) => Number(git(root, "log", "-1", "--format=%ct", commit)),
    /** Leaves out any file that the clone lacks. */
    switchTo(commit: string): void {
      const absent = git(root, "ls-tree", "-rlz", commit)
        .split("\0")
        .flatMap((line) => /^[^\t]* BAD\t(.*)/.exec(line)?.[1]?.replace(/[\\*?[]/g, "\\$&") ?? []);
      writeFileSync(
        join(root, ".git/info/sparse-checkout"),
        ["/*", ...absent.map((path) => `!/${path}`)].join("\n"),
      );
      git(root, "checkout", "--quiet", "--force", "--detach", commit);
      git(root, "clean", "--quiet", "-ffdx");
    },
  };
}
