import type { ListedFile } from "@gromit/fact/contract";
import { indexBy } from "@gromit/text";
import { familyOf, getPlaceKey, likeness, subjectOf } from "./subjects.js";

/** Equal for a file and the tests that are named after it. */
export function getNameKey(file: ListedFile): string {
  return `${familyOf(file)}/${subjectOf(file.path)}`;
}

/**
 * Gives a function from a file to the tests that are named after it, and to which no namesake lies nearer:
 * `tests/test_utils.py` belongs to whichever `utils.py` lies most like it.
 */
export function createNamesakeFinder(
  sources: readonly ListedFile[],
  tests: readonly ListedFile[],
): (file: ListedFile) => ListedFile[] {
  const sourcesByName = indexBy(sources, (source) => [getNameKey(source)]);
  const getTwinKey = (file: ListedFile) => `${getNameKey(file)}/${getPlaceKey(file.path)}`;
  const sourceKeys = new Set(sources.map(getTwinKey));
  // A test in the very place of a source needs no comparing, which matters with thousands of `index.ts`.
  const twins = indexBy(tests, (test) => (sourceKeys.has(getTwinKey(test)) ? [getTwinKey(test)] : []));
  const others = indexBy(tests, (test) => (sourceKeys.has(getTwinKey(test)) ? [] : [getNameKey(test)]));

  const bestLikeness = new Map<ListedFile, number>();
  function findBestLikeness(test: ListedFile): number {
    const namesakes = sourcesByName.get(getNameKey(test)) ?? [];
    const best =
      bestLikeness.get(test) ??
      namesakes.reduce(
        (most, { path }) => Math.max(most, likeness(path, test.path)),
        Number.NEGATIVE_INFINITY,
      );
    bestLikeness.set(test, best);
    return best;
  }

  return (file) => [
    ...(twins.get(getTwinKey(file)) ?? []),
    ...(others.get(getNameKey(file)) ?? []).filter(
      (test) => likeness(file.path, test.path) >= findBestLikeness(test),
    ),
  ];
}
