import type { SourceFile } from "@gromit/fact/contract";
import { getFileName } from "@gromit/text/internal";
import type { RepoReader } from "../contract.js";

/** The files with one of these names that describe the project itself, and not a fixture, an example or a copy. */
export function ownFiles(repo: RepoReader, ...names: string[]): string[] {
  return repo.files
    .filter((file) => isOwn(file) && names.includes(getFileName(file.path)))
    .map(({ path }) => path);
}

export function isOwn({ role, skipped, language }: SourceFile): boolean {
  // A file of no known language counts as data, wherever it lies.
  return !skipped && (role === "config" || role === "source" || (role === "data" && language === "Other"));
}
