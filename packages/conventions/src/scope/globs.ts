import { GromitError } from "@gromit/errors";
import { createScopeMatcher, findGlobProblem } from "@gromit/files/glob";
import { abbreviate } from "@gromit/text/internal";

/**
 * Whether a path matches any of the globs, and none that starts with `!`. A glob with no slash
 * matches at any depth, and a folder covers all below it. Throws for one that would take too long.
 */
export function matchGlobs(globs: string | readonly string[] | undefined, path: string): boolean {
  const all = [globs ?? []].flat();
  for (const glob of all) {
    const problem = findGlobProblem(glob);
    if (!problem) continue;
    throw new GromitError(
      "INVALID_ARGUMENT",
      `The glob ${JSON.stringify(abbreviate(glob, 100))} is refused: ${problem}.`,
      {
        remedy: "Write it as several simpler globs.",
      },
    );
  }
  return createScopeMatcher(all)(path.replaceAll("\\", "/").replace(/^\.\//, ""));
}
