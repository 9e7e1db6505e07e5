import { createGlobMatcher, findGlobProblem } from "@gromit/files/glob";

/** An escape, a set of characters, or a character that is special in a glob and not to git. */
const SPECIAL = /\\.|\[[^[\]/]+\]|[{}()]/g;

/**
 * Matches as a pattern of `.gitignore` or `.gitattributes` does, given paths from that file's folder. A pattern
 * with no slash matches a name at any depth.
 */
export function createPatternMatcher(pattern: string): (path: string) => boolean {
  const escaped = pattern.replace(SPECIAL, (part) => (part.length === 1 ? `\\${part}` : part));
  // To git, `a/**` is what is inside `a`, and not `a` itself.
  const glob = widenIfSlow(escaped.replace(/^\.?\//, "").replace(/\/\*\*$/, "/**/*"));
  if (findGlobProblem(glob)) return () => false;
  const isAnchored = pattern.includes("/");
  const matches = /[*?[\\]/.test(glob) ? createGlobMatcher([glob]) : (path: string) => path === glob;
  return isAnchored ? matches : (path) => matches(path.slice(path.lastIndexOf("/") + 1));
}

/** Matching a little too much is safer than dropping a pattern that hides files. */
function widenIfSlow(glob: string): string {
  if (!findGlobProblem(glob)) return glob;
  const widen = (name: string) =>
    name === "**" || !name.includes("*")
      ? name
      : name.slice(0, name.indexOf("*")) + name.slice(name.lastIndexOf("*"));
  return glob.split("/").map(widen).join("/");
}
