import { createGlobMatcher } from "./glob-matcher.js";
import { findGlobProblem } from "./limits.js";

/** Tests paths against globs that a repository gave. A negated or wasteful glob matches nothing. */
export function createLenientGlobMatcher(
  globs: readonly string[],
  except: readonly string[] = [],
): (path: string) => boolean {
  const usable = globs.filter(isUsable);
  const isIncluded = createGlobMatcher(usable);
  const isExcepted = createGlobMatcher(except.filter(isUsable));
  // Most paths are ruled out by their start, which is far cheaper.
  const starts = usable.map((glob) => /^(?:\.\/)?([\w./-]*)/.exec(glob)?.[1]?.replace(/\/[^/]*$/, "") ?? "");
  return (path) => starts.some((start) => path.startsWith(start)) && isIncluded(path) && !isExcepted(path);
}

function isUsable(glob: string): boolean {
  return !glob.startsWith("!") && glob !== "" && findGlobProblem(glob) === undefined;
}
