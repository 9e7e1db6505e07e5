import type { RepoFile } from "./contract.js";

/** Gives every file the same keys in the same order. Otherwise V8 compiles each loop over the files several times. */
export function createRepoFile(file: RepoFile): RepoFile {
  const { path, language, role, lines, size, hash, skipped, warning, linkTarget } = file;
  return { path, language, role, lines, size, hash, skipped, warning, linkTarget };
}
