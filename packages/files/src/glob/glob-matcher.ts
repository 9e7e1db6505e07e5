import picomatch from "picomatch";
import type { GlobOptions, PathMatcher } from "../contract.js";
import { escapeLiteralNames } from "./literal-names.js";

/** Whether a whole path matches any of the globs. A wildcard matches hidden files too. */
export function createGlobMatcher(globs: readonly string[], options: GlobOptions = {}): PathMatcher {
  const matchers = globs.filter((glob) => glob !== "").map((glob) => compileLazily(glob, options));
  return (path) => matchers.some((matches) => matches(path));
}

/** Most globs are for another extension, which shows without compiling them. A hook can't afford more. */
function compileLazily(glob: string, { ignoreCase = false }: GlobOptions): PathMatcher {
  const extension = ignoreCase ? "" : findFixedExtension(glob);
  let pattern: RegExp | undefined;
  return (path) => {
    if (!path.endsWith(extension)) return false;
    pattern ??= picomatch.makeRe(escapeLiteralNames(glob), { dot: true, nocase: ignoreCase, nonegate: true });
    return pattern.test(path);
  };
}

/** `.ts` for `src/*.ts`, and nothing for `*.{ts,js}`. */
function findFixedExtension(glob: string): string {
  const ending = glob.slice(glob.lastIndexOf("*") + 1);
  return /^\.\w+$/.test(ending) ? ending : "";
}
