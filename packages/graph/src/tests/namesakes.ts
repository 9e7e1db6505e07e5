import type { ListedFile } from "@gromit/fact/contract";
import { indexBy, memoize } from "@gromit/text/internal";
import type { TestEvidence } from "../contract.js";
import { isTest } from "./is-test.js";
import { getNameKey, getPlaceKey, liesElsewhere, measureLikeness } from "./subjects.js";

const MAX_NAMES_SOUGHT = 40;

/** Gives a function from a file to the tests that are named after it, and not after another of its name. */
export function createNamesakeFinder(
  evidence: TestEvidence,
  findHolders: (word: string) => ReadonlySet<string>,
): (file: ListedFile) => ListedFile[] {
  const { subjects, graph, languages, definitionsOf, listFilesWithWord } = evidence;
  const listFiles = (paths: readonly string[] = []) => paths.flatMap((path) => evidence.file(path) ?? []);
  const isSource = ({ role }: ListedFile) => role === "source";

  const openSubject = memoize((key: string) => {
    const namesakes = listFiles(subjects[key]);
    const sources = namesakes.filter(isSource);
    const tests = namesakes.filter((file) => isTest(file, evidence));
    return { isShared: sources.length > 1, findNearest: createNearestFinder(sources, tests) };
  });

  /** Where several files are called `cache.py`, the nearest to a `test_cache.py` may still be far from it. */
  function isByChance(source: string, test: string): boolean {
    if (!listFilesWithWord || !liesElsewhere(source, test)) return false;
    // A test that imports none of the code drives the program from outside, and names nothing of it.
    if (!listFiles(graph.importsOf(test)).some(isSource)) return false;
    const defined =
      definitionsOf?.(source).filter(({ depth, kind }) => depth === 0 && kind !== "variable") ?? [];
    return !defined.slice(0, MAX_NAMES_SOUGHT).some(({ name }) => findHolders(name).has(test));
  }

  return (file) => {
    const { isShared, findNearest } = openSubject(getNameKey(file, languages));
    return findNearest(file).filter((test) => !(isShared && isByChance(file.path, test.path)));
  };
}

/**
 * Of files that share one subject, gives a function from a source to the tests to which no other lies nearer:
 * `tests/test_utils.py` belongs to whichever `utils.py` lies most like it.
 */
function createNearestFinder(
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
