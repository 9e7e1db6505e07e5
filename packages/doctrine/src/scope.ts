import { GromitError } from "@gromit/errors";
import { createScopeMatcher, findGlobProblem, type PathMatcher } from "@gromit/files/glob";
import type { Rule } from "./contract.js";

/** Matching backtracks, and takes exponentially longer with each star in one path segment. */
const MAX_STARS_PER_SEGMENT = 4;
const MAX_LENGTH = 500;

/** Why a glob can't be a stored rule's scope, if it can't. Stricter limits here would lock people out of their rules. */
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
export function findScopeLookalike(rule: { readonly scope?: unknown }): string | undefined {
  if ([rule.scope ?? []].flat().length > 0) return undefined;
  return Object.keys(rule).find((key) => /^(?:scopes|globs?|paths?|files|appl(?:y|ies)_?to)$/i.test(key));
}

export function assertScope(scope: readonly string[]): void {
  for (const glob of scope) {
    const problem = scopeProblem(glob) ?? findGlobProblem(glob);
    if (!problem) continue;
    throw new GromitError("INVALID_ARGUMENT", `${JSON.stringify(glob)} can't be a scope: ${problem}.`, {
      remedy: 'Give a folder or a glob from the repository\'s root, such as "src/api" or "**/*.sql".',
    });
  }
}

/** Reads a scope widely: a rule that is missed fails silently, and one too many costs little. */
export function compileScope(scope: readonly string[]): PathMatcher {
  return createScopeMatcher(scope, { ignoreCase: true, extensionsCoverFolders: true });
}

/** A rule is tried on many files, and compiling its globs costs far more than matching them. */
const matchers = new WeakMap<readonly string[], PathMatcher>();

/** As in .gitignore: a glob with no slash matches at any depth, a folder covers all below it, and `!` excludes. */
export function ruleApplies({ scope }: Pick<Rule, "scope">, path: string): boolean {
  if (scope.length === 0) return true;
  let matches = matchers.get(scope);
  if (!matches) {
    matches = compileScope(scope);
    matchers.set(scope, matches);
  }
  return matches(path);
}
