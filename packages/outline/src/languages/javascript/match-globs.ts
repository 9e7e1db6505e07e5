import { posix } from "node:path";
import { createGlobMatcher, findGlobProblem } from "@gromit/files/glob";
import type { IndexedTree } from "../../contract.js";

/** A glob with more matches is of data or images, and each would count as a dependency. */
const MAX_MATCHES = 500;

/** The files that some globs import. `listPlaces` gives what a path may mean, best first, as for any import. */
export function matchGlobs(
  tree: IndexedTree,
  written: readonly string[],
  listPlaces: (glob: string) => string[],
): string[] {
  const globs = written.filter((glob) => !findGlobProblem(glob));
  const expand = (glob: string) => (glob.startsWith("**") ? [glob] : listPlaces(glob));
  const isExcluded = createGlobMatcher(
    globs.flatMap((glob) => (glob.startsWith("!") ? expand(glob.slice(1)) : [])),
  );

  const found = globs.flatMap((glob) => {
    for (const place of glob.startsWith("!") ? [] : expand(glob)) {
      const matches = listMatches(tree, place);
      if (matches.length > 0) return matches;
    }
    return [];
  });
  const kept = [...new Set(found)].filter((path) => !isExcluded(path));
  return kept.length > MAX_MATCHES ? [] : kept;
}

function listMatches(tree: IndexedTree, glob: string): string[] {
  const extension = posix.extname(glob);
  const paths = /^\.\w+$/.test(extension) ? tree.withExtensions(extension) : tree.paths;
  const start = glob.slice(0, Math.max(0, glob.search(/[*?{([]/)));
  return paths.filter((path) => path.startsWith(start)).filter(createGlobMatcher([glob]));
}
