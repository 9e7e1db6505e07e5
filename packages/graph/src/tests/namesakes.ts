import type { ListedFile } from "@gromit/fact/contract";
import { indexBy } from "@gromit/text/internal";
import { getPlaceKey, measureLikeness } from "./subjects.js";

/**
 * Of files that share one subject, gives a function from a source to the tests to which no other lies nearer:
 * `tests/test_utils.py` belongs to whichever `utils.py` lies most like it.
 */
export function createNamesakeFinder(
  sources: readonly ListedFile[],
  tests: readonly ListedFile[],
): (file: ListedFile) => ListedFile[] {
  const sourcePlaces = new Set(sources.map(({ path }) => getPlaceKey(path)));
  // A test in the very place of a source needs no comparing, which matters with thousands of `index.ts`.
  const isTwin = ({ path }: ListedFile) => sourcePlaces.has(getPlaceKey(path));
  const twinsByPlace = indexBy(tests.filter(isTwin), ({ path }) => [getPlaceKey(path)]);
  const others = tests.filter((test) => !isTwin(test));

  const bestLikeness = new Map<ListedFile, number>();
  function findBestLikeness(test: ListedFile): number {
    const best =
      bestLikeness.get(test) ??
      sources.reduce(
        (most, { path }) => Math.max(most, measureLikeness(path, test.path)),
        Number.NEGATIVE_INFINITY,
      );
    bestLikeness.set(test, best);
    return best;
  }

  return (file) => [
    ...(twinsByPlace.get(getPlaceKey(file.path)) ?? []),
    ...others.filter((test) => measureLikeness(file.path, test.path) >= findBestLikeness(test)),
  ];
}
