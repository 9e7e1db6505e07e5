// Tests that reach a file without importing it: through an index file, a pytest fixture or a helper.

import type { ListedFile } from "@gromit/fact/contract";
import { getFileName, getFolder, isWithin } from "@gromit/text/internal";
import type { CoveringTest, TestEvidence } from "../contract.js";
import { isTest } from "./is-test.js";
import { isOfSomeExample } from "./subjects.js";

const INDEX_FILE = /^(?:(?:index|public[-_]api|mod)\.[cm]?[jt]sx?|__init__\.py|(?:lib|mod|prelude)\.rs)$/;
const SCRIPT = /\.(?:[cm]?[jt]sx?|py)$/;
/** Private names, and those that any file may define. */
const NOT_OFFERED = /^(?:_|(?:log|logger|tests?|main)$)/i;
const MAX_INDEX_FILES = 20;
/** For one that isn't named as an index. A longer file's outline isn't worth reading. */
const MAX_INDEX_LINES = 100;
const MAX_NAMES = 40;
const MAX_TESTS_THROUGH_INDEX = 60;
/** Stands for the fixtures that every test gets. */
const AUTOUSE = "*";
const STRENGTHS = { throughIndex: 0.55, fixture: 0.4, helper: 0.25, autouse: 0.15 };

/** The more tests share a tie, the less it says of each. */
const weaken = (strength: number, count: number) => strength / Math.log2(2 + (count - 1) / 4);

export function createIndirectTieFinder(
  evidence: TestEvidence,
  findHolders: (word: string) => ReadonlySet<string>,
) {
  const { graph, definitionsOf, passedNamesOf } = evidence;
  const listImporters = (path: string) =>
    graph.importersOf(path).flatMap((each) => evidence.file(each) ?? []);
  const isTestPath = (path: string) => {
    const file = evidence.file(path);
    return file !== undefined && isTest(file, evidence);
  };

  /** A file that defines nothing can only pass names on. */
  function isIndexFile(
    { path, role, lines = 0 }: ListedFile & { lines?: number },
    imported: string,
  ): boolean {
    if (role !== "source") return false;
    // What an index file imports from another folder, it mostly uses itself.
    const isOfFolder = INDEX_FILE.test(getFileName(path)) && isWithin(imported, getFolder(path));
    return (
      isOfFolder || (SCRIPT.test(path) && lines <= MAX_INDEX_LINES && definitionsOf?.(path).length === 0)
    );
  }

  /** The file, and the index files that pass it on, however many are in between. */
  function listFaces(path: string): string[] {
    const faces = new Set([path]);
    for (const face of faces) {
      for (const importer of listImporters(face)) {
        if (faces.size <= MAX_INDEX_FILES && isIndexFile(importer, face)) faces.add(importer.path);
      }
    }
    return [...faces];
  }

  /** The names by which a test can speak of what the file defines. */
  function listNames(path: string, faces: readonly string[]): Set<string> {
    const defined =
      definitionsOf?.(path).filter(({ depth, name }) => depth === 0 && !NOT_OFFERED.test(name)) ?? [];
    const names = new Set(defined.slice(0, MAX_NAMES).map(({ name }) => name));
    const stem = getFileName(path).replace(/\.\w+$/, "");
    for (const face of faces) {
      for (const [name, olds] of Object.entries(passedNamesOf?.(face).passesOn ?? {})) {
        if (olds.some((old) => names.has(old) || old === stem)) names.add(name);
      }
    }
    return names;
  }

  /** Undefined unless the test's imports tell. They don't if it imports one of the packages whole. */
  function importsByName(test: string, names: ReadonlySet<string>, packages: ReadonlySet<string>) {
    const imports = test.endsWith(".py") ? evidence.writtenImportsOf?.(test) : undefined;
    if (!imports) return undefined;
    if (imports.some((each) => each.names?.some((name) => names.has(name)))) return true;
    const whole = imports.flatMap(({ specifier, names: taken = [] }) =>
      taken.length > 0 ? taken : specifier.split("."),
    );
    return whole.some((name) => packages.has(name)) ? undefined : false;
  }

  function listTiesThroughIndex(indexFiles: readonly string[], names: ReadonlySet<string>): CoveringTest[] {
    const importers = new Set(
      indexFiles.flatMap(graph.importersOf).filter((path) => evidence.file(path)?.role === "test"),
    );
    if (importers.size === 0) return [];
    const holders = [...names].map(findHolders);
    const candidates = [...importers].filter((path) => holders.some((each) => each.has(path)));
    // What so many tests use is the subject of few of them.
    if (candidates.length > MAX_TESTS_THROUGH_INDEX) return [];
    const packages = new Set(indexFiles.map((path) => getFileName(getFolder(path))));
    const users = candidates.filter(
      (test) => isTestPath(test) && importsByName(test, names, packages) !== false,
    );
    const strength = weaken(STRENGTHS.throughIndex, users.length);
    return users.map((path) => ({ path, reason: "imports it through an index file", strength }));
  }

  /** The fixtures of a file that use any of the names, themselves or through its other definitions. */
  function listFixtures(provider: string, names: Iterable<string>): string[] {
    const { passesOn = {}, fixtures = [] } = passedNamesOf?.(provider) ?? {};
    if (fixtures.length === 0) return [];
    const reached = new Set(names);
    const users = new Set<string>();
    for (const name of reached) {
      for (const [user, used] of Object.entries(passesOn)) {
        if (!used.includes(name)) continue;
        users.add(user);
        reached.add(user);
      }
    }
    return fixtures.filter((fixture) => users.has(fixture));
  }

  /** A `conftest.py` serves its folder. Another file serves those that import it. */
  function createReachCheck(provider: string): (path: string) => boolean {
    const takers = [provider, ...graph.importersOf(provider)];
    const folders = takers.filter((path) => getFileName(path) === "conftest.py").map(getFolder);
    return (path) => takers.includes(path) || folders.some((folder) => isWithin(path, folder));
  }

  function listTiesThroughFixtures(providers: readonly string[], names: ReadonlySet<string>): CoveringTest[] {
    const offers = new Map<string, { provider: string; fixture: string }>();
    const offer = (provider: string, used: Iterable<string>) => {
      for (const fixture of listFixtures(provider, used))
        offers.set(`${provider} ${fixture}`, { provider, fixture });
    };
    for (const provider of providers) offer(provider, names);

    const ties: CoveringTest[] = [];
    for (const { provider, fixture } of offers.values()) {
      const isForAll = fixture === AUTOUSE;
      const takers = [...findHolders(isForAll ? "test" : fixture)].filter(createReachCheck(provider));
      // A deeper `conftest.py` may build on it.
      for (const path of takers) if (getFileName(path) === "conftest.py") offer(path, [fixture]);
      const hasOwn = (path: string) => path !== provider && passedNamesOf?.(path).fixtures?.includes(fixture);
      const tests = takers.filter((path) => path.endsWith(".py") && isTestPath(path) && !hasOwn(path));
      const strength = weaken(isForAll ? STRENGTHS.autouse : STRENGTHS.fixture, tests.length);
      for (const path of tests) ties.push({ path, reason: "takes a fixture that uses it", strength });
    }
    return ties;
  }

  /** Such as a base class, or Playwright's `test.extend`. */
  function listTiesThroughHelpers(helpers: readonly string[]): CoveringTest[] {
    const tests = [...new Set(helpers.flatMap(graph.importersOf))].filter(isTestPath);
    const strength = weaken(STRENGTHS.helper, tests.length);
    return tests.map((path) => ({ path, reason: "imports a helper that imports it", strength }));
  }

  /** With `hasDirectTests`, the loosest ties are left out. */
  return ({ path }: ListedFile, hasDirectTests: boolean): CoveringTest[] => {
    const faces = listFaces(path);
    // Only a file that has the word can define a fixture.
    const isHelper = (file: ListedFile) =>
      file.path.endsWith(".py") &&
      findHolders("fixture").has(file.path) &&
      ((file.role === "test" && !isTest(file, evidence)) || /fixtures|testing|plugin/.test(file.path));
    const providers = faces
      .flatMap(listImporters)
      .filter(isHelper)
      .map((file) => file.path);
    if (faces.length === 1 && providers.length === 0 && hasDirectTests) return [];

    const names = listNames(path, faces);
    const stem = getFileName(path).replace(/\.\w+$/, "");
    const ties = [
      ...listTiesThroughIndex(faces.slice(1), names),
      ...listTiesThroughFixtures(providers, new Set([...names, stem])),
    ].filter((tie) => !isOfSomeExample(tie.path, path));
    if (hasDirectTests) return ties.filter(({ strength }) => strength > STRENGTHS.autouse);
    if (ties.length > 0) return ties;
    const helpers = listImporters(path).filter((file) => file.role === "test" && !isTest(file, evidence));
    return listTiesThroughHelpers(helpers.map((file) => file.path));
  };
}
