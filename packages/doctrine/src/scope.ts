import { GromitError } from "@gromit/errors";
import picomatch from "picomatch";
import type { Rule } from "./contract.js";

/** Matching backtracks, and takes exponentially longer with each star in one path segment. */
const MAX_STARS_PER_SEGMENT = 4;
const MAX_LENGTH = 500;

/** Why a glob can't be a scope, if it can't. */
export function scopeProblem(glob: string): string | undefined {
  const pattern = glob.replace(/^!/, "");
  if (pattern.trim() === "") return "it is empty";
  if (pattern.length > MAX_LENGTH) return `it is longer than ${MAX_LENGTH} characters`;
  if (pattern.split(/[\\/]/).includes("..")) return "it leaves the repository";
  const stars = pattern.split(/[/,]/).map((segment) => segment.match(/\*+/g)?.length ?? 0);
  return Math.max(...stars) > MAX_STARS_PER_SEGMENT
    ? "it has too many wildcards to match quickly"
    : undefined;
}

/** Another tool's word for a scope, in a rule that has none. Passing over it would make the rule apply everywhere. */
export function scopeLookalikeIn(rule: { readonly scope?: unknown }): string | undefined {
  if ([rule.scope ?? []].flat().length > 0) return undefined;
  return Object.keys(rule).find((key) => /^(?:scopes|globs?|paths?|files|appl(?:y|ies)_?to)$/i.test(key));
}

export function assertScope(scope: readonly string[]): void {
  for (const glob of scope) {
    const problem = scopeProblem(glob);
    if (!problem) continue;
    throw new GromitError("INVALID_ARGUMENT", `${JSON.stringify(glob)} can't be a scope: ${problem}.`, {
      remedy: 'Give a folder or a glob from the repository\'s root, such as "src/api" or "**/*.sql".',
    });
  }
}

/** As in .gitignore: a glob with no slash matches at any depth, a folder covers all below it, and `!` excludes. */
export function ruleApplies({ scope }: Pick<Rule, "scope">, path: string): boolean {
  const excluded = scope.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const included = scope.filter((glob) => !glob.startsWith("!"));
  // A rule that is missed over letter case fails silently, and one too many costs little.
  const matches = (glob: string) => covers(glob.trim().toLowerCase(), path.toLowerCase());
  return (included.length === 0 || included.some(matches)) && !excluded.some(matches);
}

function covers(glob: string, path: string): boolean {
  const trimmed = glob.replace(/\\(?=[\w*]|$)/g, "/").replace(/\/+$/, "");
  if (trimmed === "" || trimmed === ".") return true;
  const pattern = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
  // Folders such as `app/(shop)/[id]` are meant literally.
  if (`${path}/`.startsWith(`${pattern.replace(/\/\*\*$/, "")}/`)) return true;
  return picomatch.isMatch(path, [pattern, `${pattern}/**/*`], { dot: true }) && !isBelowStar(pattern, path);
}

/** `src/*` means the files in `src`, not the contents of its folders. */
function isBelowStar(pattern: string, path: string): boolean {
  return pattern.endsWith("/*") && !picomatch.isMatch(path, pattern, { dot: true });
}
