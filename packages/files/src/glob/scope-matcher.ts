import { composeAccents } from "@gromit/text/internal";
import type { ScopeOptions } from "../contract.js";
import { createGlobMatcher } from "./glob-matcher.js";

/**
 * Reads globs much as .gitignore does: one with no slash matches at any depth, a folder covers all below it,
 * and `!` excludes. With only exclusions, all else matches. An accent matches in either Unicode form.
 *
 * The matcher takes one file's path, or several spellings of it: then any of them can include or exclude it.
 */
export function createScopeMatcher(
  scope: readonly string[],
  options: ScopeOptions = {},
): (...spellings: string[]) => boolean {
  const globs = scope.map((glob) => composeAccents(glob.trim()));
  const exclusions = globs.filter(isExclusion).map((glob) => glob.slice(1).trim());
  const inclusions = globs.filter((glob) => !isExclusion(glob));
  if (inclusions.length === 0 && exclusions.length > 0) inclusions.push(".");

  const compile = (written: readonly string[]) =>
    createGlobMatcher(
      written.flatMap((glob) => expandScope(glob, options)),
      options,
    );
  const isIncluded = compile(inclusions);
  const isExcluded = compile(exclusions);
  return (...spellings) => {
    const composed = spellings.map(composeAccents);
    return composed.some(isIncluded) && !composed.some(isExcluded);
  };
}

/** `!(a|b)` is a pattern, and `!(shop)` excludes the folder `(shop)`. */
function isExclusion(glob: string): boolean {
  return glob.startsWith("!") && !/^!\([^()|]*[|*]/.test(glob);
}

/** The plain globs, from the root, that one glob of a scope stands for. */
function expandScope(written: string, options: ScopeOptions): string[] {
  if (written === "") return [];
  const tidy = tidyUp(written);
  const names = tidy.split("/").filter((name) => name !== "" && name !== ".");
  const lastName = names.at(-1);
  if (lastName === undefined) return ["**"];

  const isFromRoot = options.isAnchored || names.length > 1 || /^\.?\//.test(tidy);
  const glob = (isFromRoot ? names : ["**", ...names]).join("/");
  return tidy.endsWith("/") || mayNameFolder(lastName, options) ? [glob, `${glob}/**/*`] : [glob];
}

/** `src/*` means the files in `src`, and not what its folders hold. */
function mayNameFolder(name: string, { extensionsCoverFolders = false }: ScopeOptions): boolean {
  if (name === "*" || name === "**" || name === "*.*") return false;
  return extensionsCoverFolders || !name.startsWith("*.");
}

/** Mends the usual slips: Windows separators, `**.ts`, and spaces after the commas in braces. */
function tidyUp(glob: string): string {
  return glob
    .replace(/\\(?=[\w*]|$)/g, "/")
    .replace(/(?<=^|\/)\*\*(?=[^*/])/g, "**/*")
    .replace(/\{[^{}]*\}/g, (braces) => braces.replace(/, +/g, ","));
}
