import { posix } from "node:path";
import { getFolder, isWithin } from "@gromit/text/internal";
import type { Condition } from "../conditions.js";
import type { TestFile } from "../runner.js";
import { readRustFile } from "./attributes.js";
import type { CargoTarget, Crate } from "./crate.js";

export interface Module {
  readonly target: CargoTarget;
  /** From the target's root, which has none. */
  readonly names: readonly string[];
  /** Of every file and declaration on the way to it, but not of its own file. */
  readonly conditions: readonly Condition[];
  readonly isInMacro: boolean;
}

/** A search reads the files on the way, and those that a `path` attribute names. */
const MAX_FILES_READ = 200;

/** Follows `mod` lines from each target's root, since only they say where a file belongs. */
export async function findModule(
  path: string,
  crate: Crate,
  { readText, has }: TestFile,
): Promise<Module | undefined> {
  const targets = crate.listTargets(path);
  const own = targets.find(({ root }) => root === path);
  if (own) return { target: own, names: [], conditions: [], isInMacro: false };

  const isPresent = (file: string) => file === path || has(file);
  const queue = targets.map((target) => ({
    file: target.root,
    folder: getFolder(target.root),
    module: { target, names: [], conditions: [], isInMacro: false } as Module,
  }));
  for (const [count, { file, folder, module }] of queue.entries()) {
    if (file === path) return module;
    if (count > MAX_FILES_READ) return undefined;
    const { modules, conditions } = readRustFile((await readText(file)) ?? "");
    for (const declared of modules) {
      const inlineFolder =
        declared.names.length > 1 ? posix.join(folder, ...declared.names.slice(0, -1)) : getFolder(file);
      const usualFolder = posix.join(folder, ...declared.names);
      const child = declared.path
        ? posix.join(inlineFolder, declared.path)
        : [`${usualFolder}.rs`, `${usualFolder}/mod.rs`].find(isPresent);
      // A sibling may name the file with a `path` attribute.
      const mayLead = declared.path !== undefined || isWithin(path, usualFolder) || isWithin(path, folder);
      if (!child || !mayLead) continue;
      const next = {
        file: child,
        folder: declared.path ? getFolder(child) : usualFolder,
        module: {
          target: module.target,
          names: [...module.names, ...declared.names],
          conditions: [...module.conditions, ...conditions, ...declared.conditions],
          isInMacro: module.isInMacro || declared.isInMacro,
        },
      };
      if (child === path) return next.module;
      // The usual way is tried first.
      if (isWithin(path, usualFolder)) queue.splice(count + 1, 0, next);
      else queue.push(next);
    }
  }
  return undefined;
}
