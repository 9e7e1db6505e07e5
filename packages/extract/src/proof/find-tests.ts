import type { Definition, SourceFile } from "@gromit/fact/contract";
import { compareText, folderOf } from "@gromit/text";
import type { Change, CoveringTest, ImportGraph } from "../contract.js";
import { companionsOf } from "../history/changes.js";
import { isRunnableTest } from "./runners.js";
import { familyOf, likeness, subjectOf } from "./subjects.js";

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
  const withSubject = (file: SourceFile) => ({ ...file, subject: subjectOf(file.path) });
  const tests = files.filter(({ role, path }) => role === "test" && isRunnableTest(path)).map(withSubject);
  const sources = files.filter(({ role }) => role === "source").map(withSubject);

  return (path) => {
    const file = byPath.get(path);
    if (!file) return [];
    if (file.role === "test" && isRunnableTest(path)) return [{ path, reason: "is a test", strength: 1 }];
    const subject = subjectOf(path);
    const family = familyOf(file);
    const importers = new Set(graph.importersOf(path));
    const companions = new Map(companionsOf(path, commits).map((companion) => [companion.path, companion]));
    // `tests/test_utils.py` belongs to whichever `utils.py` lies most like it.
    const namesakes = sources.filter((other) => other.subject === subject && familyOf(other) === family);
    const isNearest = (test: string) =>
      namesakes.every((other) => likeness(other.path, test) <= likeness(path, test));

    function tiesOf(test: (typeof tests)[number]): Omit<CoveringTest, "path">[] {
      const imports = importers.has(test.path);
      const inPackage = family === "Go" && test.language === "Go" && folderOf(test.path) === folderOf(path);
      const isNamesake = test.subject === subject && familyOf(test) === family;
      const shared = companions.get(test.path);
      return [
        isNamesake &&
          (family === "Go" ? inPackage : imports || isNearest(test.path)) && {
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
    const covering = tests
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
