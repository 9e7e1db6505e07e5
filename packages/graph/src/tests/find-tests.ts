import { posix } from "node:path";
import type { ListedFile } from "@gromit/fact/contract";
import { compareText, getFileName, getFolder, indexBy, memoize } from "@gromit/text/internal";
import type { CoveringTest, SubjectIndex, TestEvidence } from "../contract.js";
import { listApplicationKeys, listApplicationTies } from "./application-ties.js";
import { createIndirectTieFinder } from "./indirect-ties.js";
import { isTest, type Naming } from "./is-test.js";
import { createLoadCheck } from "./load-check.js";
import { createNamesakeFinder } from "./namesakes.js";
import { getFamily, getNameKey, isOfSomeExample, measureLikeness } from "./subjects.js";
import { listTestsOfSupportFile } from "./support-files.js";

export const NAMED_AFTER_IT = "is named after it";

/** Depends on the list of files alone, so it outlasts edits. */
export function indexSubjects(files: readonly ListedFile[], naming: Naming): SubjectIndex {
  const { languages } = naming;
  const tests = files.filter((file) => isTest(file, naming));
  const testedNames = new Set(tests.map((test) => getNameKey(test, languages)));
  const sources = files.filter(
    (file) => file.role === "source" && testedNames.has(getNameKey(file, languages)),
  );
  const index = indexBy([...sources, ...tests], (file) => [
    getNameKey(file, languages),
    ...listApplicationKeys(file),
    ...(file.role === "test" && isTestedByFolder(file, naming) ? [getFolderKey(file, naming)] : []),
  ]);
  return Object.fromEntries([...index].map(([key, group]) => [key, group.map(({ path }) => path)]));
}

/** Gives a function from a file to the tests that cover it, best first, judged by names, imports and history. */
export function createTestFinder(evidence: TestEvidence): (path: string) => CoveringTest[] {
  const findHolders = memoize((word: string) => new Set(evidence.listFilesWithWord?.(word)));
  const listDirectTies = createTieFinder(evidence, findHolders);
  const listIndirectTies = createIndirectTieFinder(evidence, findHolders);

  function listTies(file: ListedFile): CoveringTest[] {
    const direct = listDirectTies(file);
    if (file.role !== "source") return [...direct, ...listTestsOfSupportFile(file, evidence, findHolders)];
    // Beside a test that is named after it, looser ties add only noise, and they take far longer to find.
    const namesakes = direct.filter(({ reason }) => reason === NAMED_AFTER_IT);
    if (namesakes.some(({ strength }) => strength === 1)) return direct;
    const ofApplication = listApplicationTies(file, evidence);
    const indirect =
      namesakes.length > 0 ? [] : listIndirectTies(file, direct.length + ofApplication.length > 0);
    return [...direct, ...ofApplication, ...indirect];
  }

  return memoize((path) => {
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
        measureLikeness(path, right.path) - measureLikeness(path, left.path) ||
        compareText(left.path, right.path),
    );

    const hasOwnTests = definesOwnTests(file, evidence);
    return hasOwnTests ? [{ path, reason: "has tests of its own", strength: 1 }, ...covering] : covering;
  });
}

/** Gives a function that says whether a file is test code and covers itself, without looking for its other tests. */
export function createTestCheck(evidence: TestEvidence): (path: string) => boolean {
  return memoize((path) => {
    const file = evidence.file(path);
    return file?.role === "test" && (isTest(file, evidence) || definesOwnTests(file, evidence));
  });
}

/** In a module of their own, or in several functions such as `test_parse`. One of those may be the program's. */
function definesOwnTests(
  { path, language }: ListedFile,
  { languages, definitionsOf }: TestEvidence,
): boolean {
  const inlineNames = languages.getTestNaming(language)?.inlineNames;
  if (!inlineNames || !definitionsOf) return false;
  const names = definitionsOf(path).map(({ name }) => name);
  const functions = names.filter((name) => inlineNames.some((each) => name.startsWith(`${each}_`)));
  return functions.length > 1 || names.some((name) => inlineNames.includes(name));
}

function isTestedByFolder({ language }: ListedFile, { languages }: Naming): boolean {
  return languages.getTestNaming(language)?.coverTheirFolder === true;
}

function getFolderKey(file: ListedFile, { languages }: Naming): string {
  return `${getFamily(file, languages)} in ${getFolder(file.path)}`;
}

/** One test may be tied to a file in several ways. */
function createTieFinder(
  evidence: TestEvidence,
  findHolders: (word: string) => ReadonlySet<string>,
): (file: ListedFile) => CoveringTest[] {
  const { subjects, graph, languages } = evidence;
  const listTests = (paths: readonly string[]) =>
    paths.flatMap((path) => evidence.file(path) ?? []).filter((file) => isTest(file, evidence));
  const findNearestNamesakes = createNamesakeFinder(evidence, findHolders);
  const checkLoading = createLoadCheck(evidence);
  const companionsByPath = new Map(evidence.companions);

  return (file) => {
    const { path } = file;
    const importers = graph.importersOf(path);
    const importing = listTests(importers).filter((test) => !isOfSomeExample(test.path, path));
    const isByFolder = isTestedByFolder(file, evidence);
    const inPackage = isByFolder ? listTests(subjects[getFolderKey(file, evidence)] ?? []) : [];
    const closeNamesakes = (isByFolder ? inPackage : importing).filter(
      (test) => getNameKey(test, languages) === getNameKey(file, languages),
    );
    const companions = companionsByPath.get(path) ?? [];
    const importsTellAll = languages.getTestNaming(file.language)?.loadOnlyImports === "always";

    // A test of what the file uses changes with it too.
    const mayLoad = (test: ListedFile) => !importsTellAll || checkLoading(test.path, path) !== "impossible";
    const tie = (reason: string, strength: number) => (test: ListedFile) => ({
      path: test.path,
      reason,
      strength,
    });
    return [
      ...closeNamesakes.map(tie(NAMED_AFTER_IT, 1)),
      ...(isByFolder ? [] : findNearestNamesakes(file)).map(tie(NAMED_AFTER_IT, 0.8)),
      ...importing
        .filter((test) => getFileName(getFolder(test.path)) === posix.parse(path).name)
        .map(tie("is in a folder named after it", 0.7)),
      ...inPackage.map(tie("is in its package", 0.5)),
      // A file that every test imports is the subject of few of them.
      ...importing.map(tie("imports it", 0.6 / Math.log2(2 + new Set(importers).size / 4))),
      ...companions.flatMap(({ path: other, together, of }) =>
        listTests([other])
          .filter(mayLoad)
          .map(tie(`changed with it in ${together} of ${of} commits`, 0.3 + (0.5 * together) / of)),
      ),
    ];
  };
}
