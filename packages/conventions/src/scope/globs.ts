import { GromitError } from "@gromit/errors";
import { abbreviate } from "@gromit/text";
import picomatch from "picomatch";

/** Matching backtracks, and takes exponentially longer with each wildcard. */
const MOST = { length: 1000, starsInName: 4, stars: 8, alternatives: 1000 };

/** Why a glob can't be matched quickly, if it can't. */
export function globProblem(glob: string): string | undefined {
  if (glob.length > MOST.length) return `it is longer than ${MOST.length} characters`;
  const starsIn = (text: string) => text.match(/\*+|[?!]\(/g)?.length ?? 0;
  // Of the alternatives in braces, only the costliest counts.
  let [flat, alternatives] = [glob, 1];
  const innermost = /\{([^{}]*)\}|@\(([^()]*)\)/;
  for (let group = innermost.exec(flat); group; group = innermost.exec(flat)) {
    const options = (group[1] ?? group[2] ?? "")
      .split(/[,|]/)
      .sort((left, right) => starsIn(right) - starsIn(left));
    alternatives *= options.length;
    flat = `${flat.slice(0, group.index)}_${options[0]}_${flat.slice(group.index + group[0].length)}`;
  }
  if (alternatives > MOST.alternatives) return `it has over ${MOST.alternatives} alternatives`;
  const isCostly =
    starsIn(flat) > MOST.stars || flat.split("/").some((name) => starsIn(name) > MOST.starsInName);
  return isCostly ? "it has too many wildcards to match quickly" : undefined;
}

/**
 * Whether a path matches any of the globs, and none that starts with `!`. A glob with no slash
 * matches at any depth, and a folder covers all below it. Throws for one that would take too long.
 */
export function matchGlobs(globs: string | readonly string[] | undefined, path: string): boolean {
  const all = [globs ?? []].flat();
  for (const glob of all) {
    const problem = globProblem(glob);
    if (!problem) continue;
    throw new GromitError(
      "INVALID_ARGUMENT",
      `The glob ${JSON.stringify(abbreviate(glob, 100))} is refused: ${problem}.`,
      {
        remedy: "Write it as several simpler globs.",
      },
    );
  }
  return matcherOf(all)([path.replaceAll("\\", "/").replace(/^\.\//, "")]);
}

/** Gives a function that takes the spellings of one file's path. The globs must have no problem. */
export function matcherOf(
  globs: readonly string[],
  { isAnchored = false } = {},
): (paths: readonly string[]) => boolean {
  const compileAll = (some: readonly string[]) => some.map((glob) => testFor(glob.trim(), isAnchored));
  const isExclusion = (glob: string) => /^!(?!\()/.test(glob);
  const excluded = compileAll(globs.filter(isExclusion).map((glob) => glob.slice(1)));
  const included = compileAll(
    globs.every(isExclusion) && excluded.length > 0 ? ["**"] : globs.filter((glob) => !isExclusion(glob)),
  );
  const anyOf = (tests: readonly Test[], paths: readonly string[]) =>
    paths.some((path) => tests.some((test) => test(path)));
  return (paths) => anyOf(included, paths) && !anyOf(excluded, paths);
}

type Test = (path: string) => boolean;

/** Most of a project's globs are for another extension, which shows without compiling them. */
function testFor(glob: string, isAnchored: boolean): Test {
  const extension = /\*(\.\w+)$/.exec(glob)?.[1] ?? "";
  let patterns: RegExp[] | undefined;
  return (path) => {
    if (!path.includes(extension)) return false;
    patterns ??= compile(glob, isAnchored);
    return patterns.some((pattern) => pattern.test(path));
  };
}

function compile(written: string, isAnchored: boolean): RegExp[] {
  const tidy = written
    .replace(/\\(?=[\w*]|$)/g, "/")
    .replace(/(?<=^|\/)\*\*(?=[^*/])/g, "**/*")
    .replace(/(?<=\{[^{}]*,) +/g, "")
    // In `app/(shop)/+page.ts` these are part of a name. picomatch would pass them to its regular expression.
    .replace(/\\.|[@?!]\([^()]*\)|[()+|]/g, (found) => (found.length > 1 ? found : `[${found}]`));
  const bare = tidy.replace(/^\.?\//, "").replace(/\/+$/, "");
  if (bare === "") return [];
  const glob = isAnchored || /\/./.test(tidy) ? bare : `**/${bare}`;
  const mayBeFolder = tidy.endsWith("/") || !/[*?][^/]*$/.test(bare);
  return [glob, ...(mayBeFolder ? [`${glob}/**/*`] : [])].map((each) =>
    picomatch.makeRe(each, { dot: true }),
  );
}
