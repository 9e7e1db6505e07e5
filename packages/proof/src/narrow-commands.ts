import { posix } from "node:path";
import type { Command } from "@gromit/fact/contract";
import { getFileName, indexBy, isWithin, listFilesIn, shellQuote } from "@gromit/text/internal";
import type { ProofRepo } from "./contract.js";
import { RUNNERS } from "./runners/index.js";
import type { Target, TestFile } from "./runners/runner.js";
import { canNarrowTo, getNarrowFolder, isSelected } from "./test-scope.js";
import { getPackageDepth, sortNearestFirst } from "./whole-commands.js";

/** A test, and the way to run it. */
export interface NarrowedTest {
  readonly test: string;
  readonly command: Command;
  readonly target: Target;
}

interface Work {
  readonly repo: ProofRepo;
  /** What has changed. */
  readonly files: readonly string[];
}

/** Undefined where no command is sure to run the test, or `whole`, its package's command, must prepare for it. */
export async function narrowToTest(
  test: string,
  { commands, whole, ...work }: Work & { commands: readonly Command[]; whole: Command | undefined },
): Promise<NarrowedTest | undefined> {
  const text = (await work.repo.readText(test)) ?? "";
  const able = commands.filter((each) => canNarrowTo(each, test) && mayStandIn(each, whole, test));
  for (const command of orderByFit(sortNearestFirst(able, test), text)) {
    const target = await locateTest(command, { test, text }, work);
    if (target) return { test, command, target };
  }
  return undefined;
}

/** One command for all the tests that need the same options. */
export function joinNarrowedTests(
  narrowed: readonly NarrowedTest[],
): { command: Command; run: string; cwd: string }[] {
  return groupByRun(narrowed).flatMap((group) => {
    const runsAll = group.some(({ target }) => target.names.length === 0);
    const names = runsAll ? [] : [...new Set(group.flatMap(({ target }) => target.names))];
    return group
      .slice(0, 1)
      .map((first) => ({ command: first.command, run: formatRun(first, names), cwd: getCwd(first) }));
  });
}

/** The tests that one command can run together. */
export function groupByRun(narrowed: readonly NarrowedTest[]): NarrowedTest[][] {
  const groups = indexBy(narrowed, (each) => [
    formatRun(each, each.target.isAlone ? each.target.names : []) + getCwd(each),
  ]);
  return [...groups.values()];
}

/** For a source file with no test, where its package's command would leave it out of the build. */
export async function widenToSource(
  path: string,
  command: Command,
  repo: ProofRepo,
): Promise<NarrowedTest | undefined> {
  const runner = RUNNERS[command.narrow?.runner ?? ""];
  if (!runner?.locateAllFor || !runner.files.test(path)) return undefined;
  const text = (await repo.readText(path)) ?? "";
  const target = await runner.locateAllFor(describeFile(command, { test: path, text }, { repo, files: [] }));
  return target && { test: path, command, target };
}

export async function locateTest(
  command: Command,
  test: { test: string; text: string },
  work: Work,
): Promise<Target | undefined> {
  return RUNNERS[command.narrow?.runner ?? ""]?.locate(describeFile(command, test, work));
}

function describeFile(
  command: Command,
  { test, text }: { test: string; text: string },
  { repo, files }: Work,
): TestFile {
  const cwd = getNarrowFolder(command);
  const listFolder = (folder: string) =>
    listFilesIn(repo, posix.join(cwd, folder)).map(({ path }) => getFileName(path));
  return {
    path: posix.relative(cwd, test),
    text,
    prefix: command.narrow?.prefix ?? "",
    changed: files.filter((path) => isWithin(path, cwd)).map((path) => posix.relative(cwd, path)),
    listFolder,
    has: (path) => listFolder(posix.dirname(path)).includes(getFileName(path)),
    readText: (path) => repo.readText(posix.join(cwd, path)),
  };
}

function mayStandIn(command: Command, whole: Command | undefined, test: string): boolean {
  if (command.rewrites) return false;
  if (!whole || command === whole) return true;
  const wholeIsNeeded = whole.sets_up === true && (!whole.selects || isSelected(whole, test));
  if (wholeIsNeeded && command.default) return false;
  // The root takes a package's tests only with a command that it states, and that names them.
  const namesIt =
    command.narrow?.include !== undefined || command.narrow?.suites?.some(({ include }) => include);
  return (
    (namesIt === true && !command.default) ||
    isWithin(getNarrowFolder(command), whole.cwd) ||
    getPackageDepth(whole, test) === 0
  );
}

/** A test that imports a runner is for that one. Otherwise one that lists it was made for it. */
function orderByFit(commands: readonly Command[], text: string): Command[] {
  const imported = Object.keys(RUNNERS).filter((name) => RUNNERS[name]?.importedAs?.test(text));
  const fitting = commands.filter(
    ({ narrow }) => imported.length === 0 || imported.includes(narrow?.runner ?? ""),
  );
  function rate({ narrow, is_slow }: Command): number {
    if (is_slow) return 0;
    if (narrow?.include) return 3;
    return RUNNERS[narrow?.runner ?? ""]?.isLastChoice ? 1 : 2;
  }
  return fitting.sort((left, right) => rate(right) - rate(left));
}

function formatRun({ command: { narrow }, target }: NarrowedTest, names: readonly string[]): string {
  const formatNames = RUNNERS[narrow?.runner ?? ""]?.formatNames ?? ((same) => same);
  const words = [...(target.options ?? []), ...(names.length > 0 ? formatNames(names) : [])];
  return [target.prefix ?? narrow?.prefix, ...words.map(shellQuote), narrow?.suffix]
    .filter(Boolean)
    .join(" ");
}

function getCwd({ command, target }: NarrowedTest): string {
  return posix.join(getNarrowFolder(command), target.folder ?? ".");
}
