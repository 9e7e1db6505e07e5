import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Files, tempFolder, writeFiles } from "./folders.js";

export interface TestRepo {
  readonly root: string;
  git(...args: string[]): string;
  write(files: Files): void;
  /** Writes the files, commits everything, and returns the commit's id. */
  commit(message: string, files?: Files): string;
}

const SETTINGS = [
  "user.name=Test",
  "user.email=test@example.invalid",
  // Background maintenance races with the removal of the folder.
  "gc.auto=0",
  "maintenance.auto=false",
  "protocol.file.allow=always",
].flatMap((setting) => ["-c", setting]);

/** A real repository in a temporary folder. Any files given make its first commit. */
export function createTestRepo(files: Files = {}, { name = "sample" } = {}): TestRepo {
  const root = join(tempFolder(), name);
  mkdirSync(root);
  const git = (...args: string[]) =>
    execFileSync("git", [...SETTINGS, ...args], { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
  const commit = (message: string, changed: Files = {}) => {
    writeFiles(root, changed);
    git("add", "--all");
    git("commit", "--allow-empty", "--message", message);
    return git("rev-parse", "HEAD");
  };
  git("init", "--initial-branch=main", "--template=");
  if (Object.keys(files).length > 0) commit("First commit", files);
  return { root, git, commit, write: (changed) => writeFiles(root, changed) };
}
