import type { ListedFile } from "@gromit/fact/contract";
import { compareText, folderOf, indexBy } from "@gromit/text";
import { findCompanions } from "../changes/companions.js";
import type { Change, CoveringTest, SubjectIndex, TestEvidence } from "../contract.js";
import { createNamesakeFinder, getNameKey } from "./namesakes.js";
import { familyOf, likeness } from "./subjects.js";

const describeGoPackage = (path: string) => `package ${folderOf(path)}`;

/** Depends on the list of files alone, so it outlasts edits. */
export function indexSubjects(
  files: readonly ListedFile[],
  isRunnableTest: TestEvidence["isRunnableTest"],
): SubjectIndex {
  const tests = files.filter((file) => isTest(file, { isRunnableTest }));
  const testedNames = new Set(tests.map(getNameKey));
  const sources = files.filter((file) => file.role === "source" && testedNames.has(getNameKey(file)));
  const index = indexBy([...sources, ...tests], (file) => [
    getNameKey(file),
    ...(file.role === "test" && file.language === "Go" ? [describeGoPackage(file.path)] : []),
  ]);
  return Object.fromEntries([...index].map(([key, group]) => [key, group.map(({ path }) => path)]));
}

/** Gives a function from a file to the tests that cover it, best first, judged by names, imports and history. */
export function createTestFinder(evidence: TestEvidence): (path: string) => CoveringTest[] {
  const listTies = createTieFinder(evidence);

  return (path) => {
    const file = evidence.file(path);
    if (!file) return [];
    if (isTest(file, evidence)) return [{ path, reason: "is a test", strength: 1 }];

    const strongest = new Map<string, CoveringTest>();
    for (const tie of listTies(file)) {
      if (tie.strength > (strongest.get(tie.path)?.strength ?? 0)) strongest.set(tie.path, tie);
    }
    const covering = [...strongest.values()].sort(
      (left, right) =>
        right.strength - left.strength ||
        likeness(path, right.path) - likeness(path, left.path) ||
        compareText(left.path, right.path),
    );

    const hasOwnTests =
      familyOf(file) === "Rust" &&
      evidence.definitionsOf?.(path).some(({ name }) => name === "tests" || name === "test");
    return hasOwnTests ? [{ path, reason: "has tests of its own", strength: 1 }, ...covering] : covering;
  };
}

function isTest(
  { path, role }: ListedFile,
  { isRunnableTest }: Pick<TestEvidence, "isRunnableTest">,
): boolean {
  return role === "test" && isRunnableTest(path);
}

/** One test may be tied to a file in several ways. */
function createTieFinder(evidence: TestEvidence): (file: ListedFile) => CoveringTest[] {
  const { subjects, graph, commits = [] } = evidence;
  const listFiles = (paths: Iterable<string> = []) => [...paths].flatMap((path) => evidence.file(path) ?? []);
  const listTests = (paths: Iterable<string>) => listFiles(paths).filter((file) => isTest(file, evidence));
  const namesakeFinders = new Map<string, ReturnType<typeof createNamesakeFinder>>();
  let commitsByPath: Map<string, Pick<Change, "paths">[]> | undefined;

  function findNearestNamesakes(file: ListedFile): ListedFile[] {
    const key = getNameKey(file);
    if (!namesakeFinders.has(key)) {
      const namesakes = listFiles(subjects[key]);
      const withRole = (role: string) => namesakes.filter((namesake) => namesake.role === role);
      namesakeFinders.set(key, createNamesakeFinder(withRole("source"), withRole("test")));
    }
    return namesakeFinders.get(key)?.(file) ?? [];
  }

  return (file) => {
    const { path } = file;
    const importers = graph.importersOf(path);
    const importing = listTests(importers);
    const isGo = familyOf(file) === "Go";
    const inPackage = isGo ? listFiles(subjects[describeGoPackage(path)]) : [];
    const closeNamesakes = (isGo ? inPackage : importing).filter(
      (test) => getNameKey(test) === getNameKey(file),
    );
    commitsByPath ??= indexBy(commits, ({ paths }) => paths);
    const companions = findCompanions(path, commitsByPath.get(path) ?? []);

    const tie = (reason: string, strength: number) => (test: ListedFile) => ({
      path: test.path,
      reason,
      strength,
    });
    return [
      ...closeNamesakes.map(tie("is named after it", 1)),
      ...(isGo ? [] : findNearestNamesakes(file)).map(tie("is named after it", 0.8)),
      ...inPackage.map(tie("is in its package", 0.5)),
      // A file that every test imports is the subject of few of them.
      ...importing.map(tie("imports it", 0.6 / Math.log2(2 + new Set(importers).size / 4))),
      ...companions.flatMap(({ path: other, together, of }) =>
        listTests([other]).map(
          tie(`changed with it in ${together} of ${of} commits`, 0.3 + (0.5 * together) / of),
        ),
      ),
    ];
  };
}
