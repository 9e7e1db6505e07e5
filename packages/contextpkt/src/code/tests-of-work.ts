import type { ProjectView, WorkUnderWay } from "../contract.js";
import type { ChosenTest } from "./choose-tests.js";
import { describeTie } from "./choose-tests.js";

const TESTS_PER_FILE = 4;
/** With more tests than this, the whole command is the shorter proof. */
const MAX_TESTS = 30;
const MIN_STRENGTH_SHARE = 0.45;

/** The tests and the narrowest commands for some work, as data. A new file, unless it is a test, needs its package's. */
export async function proofOf(view: ProjectView, work: WorkUnderWay) {
  const { tests, unproven } = testsOf(view, work);
  const planned = work.files
    .filter(({ path, status }) => status === "added" && !view.file(path))
    .map(({ path }) => path);
  // One that no runner takes for a test gets its package's command, as the others do.
  const plannedTests = planned.filter((path) => /test|spec/i.test(path));
  const commands = await view.commandsFor({
    files: work.files.map(({ path }) => path),
    tests: [...tests.map(({ path }) => path), ...plannedTests],
    unproven: [...unproven, ...planned.filter((path) => !plannedTests.includes(path))],
  });
  return {
    tests: tests.map(({ path }) => path),
    commands: commands.map(({ kind, run, cwd }) => ({ kind, run, cwd })),
  };
}

export function testsOf(
  view: ProjectView,
  { files, related }: WorkUnderWay,
): { tests: ChosenTest[]; unproven: string[] } {
  function strongest(path: string): ChosenTest[] {
    const covering = view.testsFor(path);
    const least = (covering[0]?.strength ?? 0) * MIN_STRENGTH_SHARE;
    return covering
      .filter(({ strength }) => strength >= least)
      .slice(0, TESTS_PER_FILE)
      .map((test) => ({ path: test.path, why: describeTie(test, path) }));
  }
  const found = files.map(({ path, status }) => {
    const own = strongest(path);
    // A file with no test of its own is still exercised through the files that import it.
    const importers = related
      .filter(({ imports }) => imports?.includes(path))
      .map((importer) => importer.path);
    const tests = own.length > 0 ? own : importers.flatMap((importer) => strongest(importer).slice(0, 1));
    const role = view.file(path)?.role;
    const affectsCode =
      role === "source" ||
      (role === "config" && !/(?:^|\/)\./.test(path)) ||
      (status === "deleted" && importers.length > 0);
    return { tests, unproven: tests.length === 0 && affectsCode ? [path] : [] };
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
