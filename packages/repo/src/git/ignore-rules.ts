import { foldersAbove, getFolder, indexBy, splitLines } from "@gromit/text/internal";
import { createPatternMatcher } from "./patterns.js";

/** A file in the syntax of `.gitignore`. */
export interface IgnoreFile {
  /** Its patterns are for this folder. */
  readonly folder: string;
  readonly path: string;
  readonly text: string;
}

interface Rule {
  readonly source: string;
  readonly folder: string;
  readonly isNegated: boolean;
  readonly isForFolders: boolean;
  matches(path: string): boolean;
}

/** Gives a function from a path to the file that ignores it. As in git, nothing in an ignored folder can be let back in. */
export function createIgnoreLookup(files: readonly IgnoreFile[]): (path: string) => string | undefined {
  const rulesByFolder = indexBy(files.flatMap(parseRules), ({ folder }) => [folder]);
  const sourceByFolder = new Map<string, string | undefined>([[".", undefined]]);

  function findLastRule(path: string, isFolder: boolean): Rule | undefined {
    for (const folder of foldersAbove(path)) {
      const inner = folder === "." ? path : path.slice(folder.length + 1);
      const rule = rulesByFolder
        .get(folder)
        ?.findLast(({ isForFolders, matches }) => (isFolder || !isForFolders) && matches(inner));
      if (rule) return rule;
    }
    return undefined;
  }

  function findSource(path: string, isFolder: boolean): string | undefined {
    const folder = getFolder(path);
    if (!sourceByFolder.has(folder)) sourceByFolder.set(folder, findSource(folder, true));
    const inherited = sourceByFolder.get(folder);
    if (inherited) return inherited;
    const rule = findLastRule(path, isFolder);
    return rule?.isNegated ? undefined : rule?.source;
  }

  return (path) => findSource(path, false);
}

function parseRules({ folder, path: source, text }: IgnoreFile): Rule[] {
  return splitLines(text).flatMap((written) => {
    const line = written.trim();
    if (line === "" || line.startsWith("#")) return [];
    const isNegated = line.startsWith("!");
    // On Windows people write `private\keys`, which as an escape would hide nothing.
    const pattern = line.slice(isNegated ? 1 : 0).replace(/\\(?=[\w.]|$)/g, "/");
    const isForFolders = pattern.endsWith("/");
    const matches = createPatternMatcher(isForFolders ? pattern.slice(0, -1) : pattern);
    return [{ source, folder, isNegated, isForFolders, matches }];
  });
}
