import type { PathResolver } from "../queries/paths.js";

/** Starts with `./`, `../` or `/`, in either kind of slash. */
const FROM_HERE = /^(?:\.\.?(?:[/\\]|$)|\/)/;

/** A glob that is plainly a path from where the user stands becomes one from the root, whether it includes or excludes. */
export function resolveTypedScope(typed: string, paths: PathResolver): string {
  const sign = typed.trim().startsWith("!") ? "!" : "";
  const glob = typed.trim().slice(sign.length).trim();
  if (!FROM_HERE.test(glob)) return typed;
  const [absolute = glob] = paths.absolute(glob.replace(/\\(?=[\w*.]|$)/g, "/"));
  const path = paths.inRepo(absolute);
  if (path === undefined) return typed;
  // With no slash, it would match at any depth.
  return sign + (path.includes("/") || path === "." ? path : `./${path}`);
}
