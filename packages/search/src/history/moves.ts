import { indexBy } from "@gromit/text/internal";
import type { PastCommit } from "../contract.js";

/** A moved file keeps its name. Where several have one name, as `page.tsx` does, it keeps its last folders too. */
const MOST_NAMES_KEPT = 3;

/**
 * Gives commits, newest first, in which each file has the path that it was last moved to.
 * A moved file isn't among the `added`.
 */
export function followMoves(commits: readonly PastCommit[]): PastCommit[] {
  const laterPaths = new Map<string, string>();
  const getLastPath = (path: string) => laterPaths.get(path) ?? path;
  return commits.map((commit) => {
    const moves = findMoves(commit);
    const destinations = new Set(moves.values());
    const followed = {
      ...commit,
      paths: commit.paths.filter((path) => !moves.has(path)).map(getLastPath),
      added: commit.added?.filter((path) => !destinations.has(path)).map(getLastPath),
    };
    for (const [from, to] of moves) laterPaths.set(from, getLastPath(to));
    return followed;
  });
}

/** Git could tell moves by content, but would have to read it. */
function findMoves({ added = [], deleted = [] }: PastCommit): Map<string, string> {
  const moves = new Map<string, string>();
  if (added.length === 0 || deleted.length === 0) return moves;
  for (let kept = 1; kept <= MOST_NAMES_KEPT; kept++) {
    const listEnding = (path: string) => [path.split("/").slice(-kept).join("/")];
    const arrivals = indexBy(added, listEnding);
    for (const [ending, [from, ...namesakes]] of indexBy(deleted, listEnding)) {
      const [to, ...rivals] = arrivals.get(ending) ?? [];
      if (from && to && namesakes.length + rivals.length === 0) moves.set(from, to);
    }
  }
  return moves;
}
