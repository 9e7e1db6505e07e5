import type { ChangedDefinition } from "@gromit/fact/contract";
import { indexBy, inlineCode, listSome } from "@gromit/text/internal";
import type { ProjectView, WorkUnderWay } from "../contract.js";
import type { ChosenTest } from "./choose-tests.js";
import { describeTie, NAMESAKE_STRENGTH } from "./choose-tests.js";
import { isRunnable } from "./is-runnable.js";

const TESTS_PER_FILE = 4;
/** With more tests than this, the whole command is the shorter proof. */
const MAX_TESTS = 30;
const MIN_STRENGTH_SHARE = 0.45;
const USERS_PER_FILE = 8;

/** The tests and the narrowest commands for some work, as data. A new file, unless it is a test, needs its package's. */
export async function proveWork(view: ProjectView, work: WorkUnderWay, { isOutputRead = false } = {}) {
  const { tests, unproven } = listTestsOfWork(view, work);
  const planned = work.files
    .filter(({ path, status }) => status === "added" && !view.file(path))
    .map(({ path }) => path);
  // One that no runner takes for a test gets its package's command, as the others do.
  const mayBeTest = (path: string) => /test|spec/i.test(path);
  const commands = await view.commandsFor({
    files: work.files.map(({ path }) => path),
    tests: [...tests.map(({ path }) => path), ...planned.filter(mayBeTest)],
    unproven: [...unproven, ...planned.filter((path) => !mayBeTest(path))],
    isOutputRead,
  });
  return {
    tests: tests.map(({ path }) => path),
    commands: commands.map(({ kind, run, cwd }) => ({ kind, run, cwd })),
  };
}

export function listTestsOfWork(
  view: ProjectView,
  { files, related, definitions = [] }: WorkUnderWay,
): { tests: ChosenTest[]; unproven: string[] } {
  // One file may import thousands of the changed ones.
  const testsByPath = new Map<string, ChosenTest[]>();
  function findTests(path: string): ChosenTest[] {
    const tests = testsByPath.get(path) ?? chooseStrongestTests(view, path);
    testsByPath.set(path, tests);
    return tests;
  }
  const importersByPath = groupImporters(related);
  const definitionsByPath = indexBy(definitions, ({ path }) => [path]);
  const found = files.map(({ path, status }) => {
    const users = chooseUsingTests(view, definitionsByPath.get(path) ?? []);
    // Beside tests that use what changed, only one that is named after the file adds anything.
    const own =
      users.length > 0 ? [...chooseStrongestTests(view, path, NAMESAKE_STRENGTH), ...users] : findTests(path);
    // A file with no test of its own is still exercised through the files that import it.
    const importers = importersByPath.get(path) ?? [];
    const tests = own.length > 0 ? own : importers.flatMap((importer) => findTests(importer).slice(0, 1));
    const role = view.file(path)?.role;
    const affectsCode =
      role === "source" ||
      (role === "config" && !/(?:^|\/)\./.test(path)) ||
      (status === "deleted" && importers.length > 0);
    const guesses = view.testsFor(path).filter(({ isOneOfMany }) => isOneOfMany);
    const isProven = tests.some(
      (test) => users.includes(test) || !guesses.some((guess) => guess.path === test.path),
    );
    return { tests, unproven: !isProven && affectsCode ? [path] : [] };
  });
  const tests = [...new Map(found.flatMap((each) => each.tests).map((test) => [test.path, test])).values()];
  return {
    tests: tests.slice(0, MAX_TESTS),
    unproven: [
      ...found.flatMap(({ unproven }) => unproven),
      ...(tests.length > MAX_TESTS ? tests.map(({ path }) => path) : []),
    ],
  };
}

/** The tests that use the changed definitions, those with the most uses first. */
function chooseUsingTests(view: ProjectView, definitions: readonly ChangedDefinition[]): ChosenTest[] {
  const uses = definitions.flatMap(({ name, uses }) =>
    uses
      .filter(({ certainty, kind }) => certainty === "resolved" && kind !== "import")
      .map(({ path }) => ({ path, name })),
  );
  return [...indexBy(uses, ({ path }) => [path])]
    .filter(([path]) => isRunnable(view, path))
    .sort((left, right) => right[1].length - left[1].length)
    .slice(0, USERS_PER_FILE)
    .map(([path, used]) => ({
      path,
      why: `uses ${listSome([...new Set(used.map(({ name }) => inlineCode(name)))], 3)}`,
    }));
}

function chooseStrongestTests(view: ProjectView, path: string, floor = 0): ChosenTest[] {
  const covering = view.testsFor(path);
  const least = Math.max(floor, (covering[0]?.strength ?? 0) * MIN_STRENGTH_SHARE);
  return covering
    .filter(({ strength }) => strength >= least)
    .slice(0, TESTS_PER_FILE)
    .map((test) => ({ path: test.path, why: describeTie(test, path) }));
}

/** For each changed file, the related files that import it. */
function groupImporters(related: WorkUnderWay["related"]): Map<string, string[]> {
  const importersByPath = new Map<string, string[]>();
  for (const { path: importer, imports = [] } of related) {
    for (const path of imports) {
      const importers = importersByPath.get(path) ?? [];
      importers.push(importer);
      importersByPath.set(path, importers);
    }
  }
  return importersByPath;
}
