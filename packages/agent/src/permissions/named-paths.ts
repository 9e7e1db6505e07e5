import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listPossiblePaths } from "./commands.js";
import { parseInvocation } from "./read-only/parse-invocation.js";
import { joinAsWritten } from "./read-only/walk-files.js";
import { matchesWildcard } from "./rules.js";
import type { Step } from "./steps.js";

/** Every path that a command's arguments may name. */
export function listNamedPaths({ words, folders }: Step, home: string): string[] {
  return expandPaths(parseInvocation(words)?.paths ?? listPossiblePaths(words), folders, home);
}

/** The paths that some words may stand for: also in `--file=x`, `-fx`, `HEAD:x` and `x*`. They aren't normalised. */
export function expandPaths(words: readonly string[], folders: readonly string[], home: string): string[] {
  const spellings = words
    .flatMap((word) => [
      word,
      word.replace(/^[^=:]*[=:]/, ""),
      word.replace(/^-\w+?(?=[./]|$)/, ""),
      word.replace(/^-\w/, ""),
    ])
    .map((word) => word.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/)/, () => home))
    .filter((word) => word !== "" && !word.includes("\0"));
  return [...new Set(spellings)].flatMap((word) =>
    folders.flatMap((folder) => expandWildcards(joinAsWritten(folder, word))),
  );
}

function expandWildcards(path: string): string[] {
  const pattern = basename(path).replace(/\?|\[[^[\]]*\]/g, "*");
  if (!pattern.includes("*")) return [path];
  const fits = (name: string) =>
    matchesWildcard(pattern, name) && (pattern.startsWith(".") || !name.startsWith("."));
  try {
    const names = readdirSync(dirname(path)).filter(fits);
    return [path, ...names.map((name) => join(dirname(path), name))];
  } catch {
    // The shell can't list it either, and leaves the word as it is.
    return [path];
  }
}
