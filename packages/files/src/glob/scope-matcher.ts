import type { ScopeOptions } from "../contract.js";
import { createGlobMatcher } from "./glob-matcher.js";

/** `src/*` and `*.ts` mean files, and not what a folder of such a name holds. */
const NAMES_FILES = /^\*(?:\.[^/]*)?$/;

/**
 * Reads globs much as .gitignore does: one with no slash matches at any depth, a folder covers all below it,
 * and `!` excludes. With only exclusions, all else matches.
 *
 * The matcher takes one file's path, or several spellings of it: then any of them can include or exclude it.
 */
export function createScopeMatcher(
  scope: readonly string[],
  options: ScopeOptions = {},
): (...spellings: string[]) => boolean {
  const globs = scope.map((glob) => glob.trim());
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
  return (...spellings) => spellings.some(isIncluded) && !spellings.some(isExcluded);
}

/** `!(a|b)` is a pattern, and `!(shop)` excludes the folder `(shop)`. */
function isExclusion(glob: string): boolean {
  return glob.startsWith("!") && !/^!\([^()|]*[|*]/.test(glob);
}

/** The plain globs, from the root, that one glob of a scope stands for. */
function expandScope(written: string, { isAnchored = false }: ScopeOptions): string[] {
  if (written === "") return [];
  const tidy = tidyUp(written);
  const names = tidy.split("/").filter((name) => name !== "" && name !== ".");
  const lastName = names.at(-1);
  if (lastName === undefined) return ["**"];

  const isFromRoot = isAnchored || names.length > 1 || /^\.?\//.test(tidy);
  const glob = (isFromRoot ? names : ["**", ...names]).join("/");
  const mayBeFolder = tidy.endsWith("/") || (lastName !== "**" && !NAMES_FILES.test(lastName));
  return mayBeFolder ? [glob, `${glob}/**/*`] : [glob];
}

/** Mends the usual slips: Windows separators, `**.ts`, and spaces after the commas in braces. */
function tidyUp(glob: string): string {
  return glob
    .replace(/\\(?=[\w*]|$)/g, "/")
    .replace(/(?<=^|\/)\*\*(?=[^*/])/g, "**/*")
    .replace(/\{[^{}]*\}/g, (braces) => braces.replace(/, +/g, ","));
}
