import { posix } from "node:path";
import { foldersAbove, isWithin } from "@gromit/text";
import type { RepoReader } from "../contract.js";
import { parseJson } from "../formats/json.js";
import { MAKEFILE_NAMES, parseMakefile, type Target } from "../formats/makefile.js";
import { readParsed, type Table, tableAt } from "../formats/parsed.js";

/** An extractor that classifies commands must list these among its inputs. */
export const SCRIPT_INPUTS = ["**/package.json", "**/{GNUmakefile,Makefile}"];

/** The scripts and targets that one command may call. */
export interface ProjectFiles {
  has(folder: string, name: string): boolean;
  /** Of the nearest package.json at or above a folder, and where that is. */
  scriptsAt(folder: string): Promise<{ folder: string; scripts: Table }>;
  targetsAt(folder: string): Promise<readonly Target[]>;
}

export function createProjectFiles(repo: RepoReader): ProjectFiles {
  const paths = new Set(repo.files.map(({ path }) => path));
  const has = (folder: string, name: string) => paths.has(posix.join(folder, name));
  const scriptsIn = memoize(async (folder) => {
    const manifest = await readParsed({ repo }, posix.join(folder, "package.json"), parseJson);
    return { folder, scripts: tableAt(manifest?.value, "scripts") };
  });

  return {
    has,
    scriptsAt: (start) =>
      scriptsIn(foldersAbove(`${start}/x`).find((folder) => has(folder, "package.json")) ?? "."),
    targetsAt: memoize(async (folder) => {
      const name = MAKEFILE_NAMES.find((each) => has(folder, each));
      return name ? parseMakefile((await repo.readText(posix.join(folder, name))) ?? "") : [];
    }),
  };
}

/** The folder that a relative `cd` leads to, or undefined if that is outside the repository or not plain. */
export function enterFolder(from: string, to: string): string | undefined {
  const folder = posix.join(from, to, ".");
  return /^[/~]|[$`*]/.test(to) || isWithin(folder, "..") ? undefined : folder;
}

function memoize<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
