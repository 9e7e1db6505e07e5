import type { Definition, SourceFile } from "@gromit/fact/contract";
import { compareText, folderOf } from "@gromit/text";
import type { Change, CoveringTest, ImportGraph } from "../contract.js";
import { companionsOf } from "../history/changes.js";
import { indexBy } from "./index-by.js";
import { createNamesakeFinder, getNameKey } from "./namesakes.js";
import { isRunnableTest } from "./runners.js";
import { familyOf, likeness } from "./subjects.js";

export interface TestEvidence {
  /** Without sweeps. A test that usually changes with a file covers it. */
  readonly commits?: readonly Change[];
  /** To find the tests that Rust keeps inside a source file. */
  definitionsOf?(path: string): readonly Definition[];
}

/** Gives a function from a file to the tests that cover it, best first, judged by names, imports and history. */
export function createTestFinder(
  files: readonly SourceFile[],
  graph: ImportGraph,
  { commits = [], definitionsOf }: TestEvidence = {},
): (path: string) => CoveringTest[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const tests = files.filter(({ role, path }) => role === "test" && isRunnableTest(path));
  const testsByPath = new Map(tests.map((test) => [test.path, test]));
  const goTestsByFolder = indexBy(tests, (test) => (test.language === "Go" ? [folderOf(test.path)] : []));
  const commitsByPath = indexBy(commits, ({ paths }) => paths);
  const findNearestNamesakes = createNamesakeFinder(
    files.filter(({ role }) => role === "source"),
    tests,
  );

  return (path) => {
    const file = byPath.get(path);
    if (!file) return [];
    if (testsByPath.has(path)) return [{ path, reason: "is a test", strength: 1 }];
    const nameKey = getNameKey(file);
    const family = familyOf(file);
    const importers = new Set(graph.importersOf(path));
    const companions = new Map(
      companionsOf(path, commitsByPath.get(path) ?? []).map((companion) => [companion.path, companion]),
    );
    const nearest = new Set(findNearestNamesakes(file));
    // Only these can have a tie to the file, so the other tests are never looked at.
    const candidates = new Set([
      ...nearest,
      ...[...importers, ...companions.keys()].flatMap((other) => testsByPath.get(other) ?? []),
      ...(family === "Go" ? (goTestsByFolder.get(folderOf(path)) ?? []) : []),
    ]);

    function tiesOf(test: SourceFile): Omit<CoveringTest, "path">[] {
      const imports = importers.has(test.path);
      const inPackage = family === "Go" && test.language === "Go" && folderOf(test.path) === folderOf(path);
      const isNamesake = getNameKey(test) === nameKey;
      const shared = companions.get(test.path);
      return [
        isNamesake &&
          (family === "Go" ? inPackage : imports || nearest.has(test)) && {
            reason: "is named after it",
            strength: imports || inPackage ? 1 : 0.8,
          },
        inPackage && { reason: "is in its package", strength: 0.5 },
        // A file that every test imports is the subject of few of them.
        imports && { reason: "imports it", strength: 0.6 / Math.log2(2 + importers.size / 4) },
        shared !== undefined && {
          reason: `changed with it in ${shared.together} of ${shared.of} commits`,
          strength: 0.3 + (0.5 * shared.together) / shared.of,
        },
      ].filter((tie) => tie !== false);
    }

    const hasOwnTests =
      family === "Rust" && definitionsOf?.(path).some(({ name }) => name === "tests" || name === "test");
    const strongestFirst = (left: { strength: number }, right: { strength: number }) =>
      right.strength - left.strength;
    const covering = [...candidates]
      .flatMap((test) =>
        tiesOf(test)
          .sort(strongestFirst)
          .slice(0, 1)
          .map((tie) => ({ path: test.path, ...tie })),
      )
      .sort(
        (left, right) =>
          strongestFirst(left, right) ||
          likeness(path, right.path) - likeness(path, left.path) ||
          compareText(left.path, right.path),
      );
    return hasOwnTests ? [{ path, reason: "has tests of its own", strength: 1 }, ...covering] : covering;
  };
}
