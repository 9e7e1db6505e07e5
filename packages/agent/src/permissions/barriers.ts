import { basename, dirname, resolve } from "node:path";
import { pathWithin, toForwardSlashes } from "@gromit/text/internal";
import { describeProtection, pathWithinAnySpelling } from "./protected.js";
import { resolveRealPath } from "./real-path.js";
import type { RuleSet } from "./rules.js";

interface Options {
  readonly root: string;
  readonly deny: RuleSet;
  /** Real paths, as are the next. */
  readonly protectedFolders: readonly string[];
  /** Exceptions to those, for reading. */
  readonly readableFolders: readonly string[];
}

export type Barriers = ReturnType<typeof createBarriers>;

/** A path as rules and messages have it: from the project's root, or else absolute. */
export const toRulePath = (root: string, path: string) => pathWithin(root, path) ?? toForwardSlashes(path);

/**
 * What keeps a path from being read or written in every mode: protections and deny rules. A path is judged
 * both as it is written and with its links resolved, so that a link helps in neither direction.
 */
export function createBarriers({ root, deny, protectedFolders, readableFolders }: Options) {
  /** Each folder is resolved once, since a search may list very many files. */
  function listSpellings(paths: readonly string[]): string[] {
    const realFolders = new Map<string, string>();
    const spellings = new Set<string>();
    for (const path of paths) {
      const folder = dirname(path);
      const realFolder = realFolders.get(folder) ?? resolveRealPath(root, folder);
      realFolders.set(folder, realFolder);
      spellings.add(resolveRealPath(realFolder, basename(path))).add(resolve(root, path));
    }
    return [...spellings];
  }

  function findProtection(path: string, how: "read" | "edit"): string | undefined {
    const readable = how === "read" && readableFolders.find((folder) => pathWithin(folder, path));
    return describeProtection(
      path,
      readable ? { root: readable, folders: [] } : { root, folders: protectedFolders },
    );
  }

  function findRule(path: string, how: "read" | "edit"): string | undefined {
    // An edit shows the file, too.
    const findByName = (name: string) =>
      deny.forPath(how, name) ?? (how === "edit" ? deny.forPath("read", name) : undefined);
    const inProject = pathWithin(root, path);
    if (inProject) return findByName(inProject);
    // It may only seem to lie outside, by another spelling of the project's folder.
    const respelled = pathWithinAnySpelling(root, path);
    return findByName(toForwardSlashes(path)) ?? (respelled && findByName(respelled));
  }

  function findFirst(paths: readonly string[], describe: (path: string) => string | undefined) {
    for (const path of listSpellings(paths)) {
      const description = describe(path);
      if (description) return description;
    }
    return undefined;
  }

  return {
    /** Why a path may not be read, or written, as a sentence. */
    find: (given: string, how: "read" | "edit") =>
      findFirst([given], (path) => {
        const protection = findProtection(path, how);
        if (protection) return `${toRulePath(root, path)} is protected: it is ${protection}.`;
        const rule = findRule(path, how);
        return rule && `The rule ${rule} denies it.`;
      }),

    /** A rule that denies reading one of the files. */
    findRuleAmong: (files: readonly string[]) => findFirst(files, (path) => findRule(path, "read")),

    /** One of the files that is protected, or outside the project, and what it is. */
    findUnsafeAmong: (files: readonly string[], { mayBeOutside }: { mayBeOutside: boolean }) =>
      findFirst(files, (path) => {
        const isOutside = !mayBeOutside && !pathWithin(root, path);
        const problem = findProtection(path, "read") ?? (isOutside ? "outside the project" : undefined);
        return problem && `${toRulePath(root, path)}, which is ${problem}`;
      }),
  };
}
