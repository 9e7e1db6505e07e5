import type { IndexedTree } from "../contract.js";

/** The files that declare each qualified name, among those with these extensions. */
export function indexDeclarations(tree: IndexedTree, ...extensions: string[]): Map<string, string[]> {
  const paths = tree.withExtensions(...extensions);
  return groupPaths(paths, (path) => tree.scopeOf(path).declares ?? []);
}

export function groupPaths(
  paths: readonly string[],
  keysOf: (path: string) => readonly string[],
): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    for (const key of new Set(keysOf(path))) if (!groups.get(key)?.push(path)) groups.set(key, [path]);
  }
  return groups;
}

/** The paths with the highest score. Each further score settles the ties that are left. */
export function best(paths: readonly string[], ...scores: ((path: string) => number | boolean)[]): string[] {
  let kept = [...paths];
  for (const score of scores) {
    if (kept.length < 2) break;
    const scored = kept.map((path) => Number(score(path)));
    const top = scored.reduce((left, right) => Math.max(left, right));
    kept = kept.filter((_, at) => scored[at] === top);
  }
  return kept;
}

/** Scores a path by the number of leading folders that it shares with `from`. */
export function nearnessTo(from: string): (path: string) => number {
  return (path) => {
    let shared = 0;
    for (let at = 0; at < from.length && from[at] === path[at]; at++) if (from[at] === "/") shared++;
    return shared;
  };
}

/** A wrong edge misleads more than a missing one, so a tie gives none. */
export function ifUnique(paths: string[]): string[] {
  return paths.length === 1 ? paths : [];
}
