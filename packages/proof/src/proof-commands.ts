import type { Command } from "@gromit/fact/contract";
import { indexBy } from "@gromit/text/internal";
import { narrowWithBundledRunner } from "./bundled-runners.js";
import type { ProofCommand, ProofRequest } from "./contract.js";
import { isDeclared } from "./declared/declared-commands.js";
import {
  groupByRun,
  joinNarrowedTests,
  type NarrowedTest,
  narrowToTest,
  widenToSource,
} from "./narrow-commands.js";
import { usuallyLetsRun } from "./skip-guards/usually-met.js";
import { canNarrowTo, leavesOut } from "./test-scope.js";
import { createWholeCommandFinder, isCode, type WholeCommandFinder } from "./whole-commands.js";

const MAX_SOURCES_READ = 30;

/**
 * The narrowest commands that run `tests`, then the linters for `files`. A test that no runner is sure to take gets
 * its package's whole test command, and so does each file if there are no tests. `commands` must be ordered best first.
 */
export async function selectProofCommands(
  commands: readonly Command[],
  request: ProofRequest,
): Promise<ProofCommand[]> {
  const { files, tests, unproven = [], repo } = request;
  const finder = createWholeCommandFinder(commands, repo);
  const subjects = chooseSubjects(files, finder);
  const untested = tests.length === 0 && unproven.length === 0 ? subjects : unproven;
  const wholeCommands = new Set<Command>();
  const widened: NarrowedTest[] = [];
  for (const [at, path] of untested.entries()) {
    const declared = finder.findDeclared("test", [path]);
    const whole = declared ?? (await finder.findWithTests(path));
    const own = declared ?? finder.findForSource(path);
    const wide = at < MAX_SOURCES_READ && own ? await widenToSource(path, own, repo) : undefined;
    if (wide) widened.push(wide);
    if (whole && (!wide || whole !== own)) wholeCommands.add(whole);
  }

  const coveredFiles = commands.some(({ scope }) => scope) ? groupByTest(subjects, request) : undefined;
  const narrowed = new Map<NarrowedTest, Command | undefined>();
  const skipped = new Map<Command, string[]>();
  for (const test of tests) {
    const declared = finder.findDeclared("test", [test, ...(coveredFiles?.get(test) ?? [])]);
    const whole = declared ?? finder.findForTest(test);
    const found = await narrow(test, { commands, whole, request });
    if (found) narrowed.set(found, whole);
    else if (whole) wholeCommands.add(whole);
    if (!found && whole && leavesOut(whole, test)) skipped.set(whole, [...(skipped.get(whole) ?? []), test]);
  }

  for (const whole of await listWholeForSkipping(narrowed, request)) wholeCommands.add(whole);

  // One that was declared for these very files is due even if none of the tests fell to it.
  const narrowedCommands = new Set([...narrowed.keys(), ...widened].map(({ command }) => command));
  for (const path of subjects) {
    const declared = finder.findDeclared("test", [path]);
    if (declared?.scope && !narrowedCommands.has(declared)) wholeCommands.add(declared);
  }

  const stillDue = [...narrowed]
    .filter(([each, whole]) => !(whole && wholeCommands.has(whole) && surelyRuns(whole, each)))
    .map(([each]) => each);
  const linters = new Set(
    subjects.flatMap((path) => finder.findDeclared("lint", [path]) ?? finder.findLinter(path) ?? []),
  );
  return [
    ...joinNarrowedTests([...stillDue, ...widened]).map(({ command, ...call }) => ({
      ...toProof(command),
      ...call,
    })),
    ...[...wholeCommands].map((command) => toProof(command, skipped.get(command))),
    ...[...linters].map((command) => toProof(command)),
  ];
}

/** The narrowest way to run a test whose package's command is `whole`. No other stands in for a declared one. */
async function narrow(
  test: string,
  { commands, whole, request }: { commands: readonly Command[]; whole?: Command; request: ProofRequest },
): Promise<NarrowedTest | undefined> {
  const { repo, files, isHidden } = request;
  if (whole && isDeclared(whole)) return narrowToTest(test, { commands: [whole], whole, repo, files });

  const observed = commands.filter((each) => !isDeclared(each));
  const found = await narrowToTest(test, { commands: observed, whole, repo, files });
  if (found || (whole && !leavesOut(whole, test))) return found;
  const bundled = await narrowWithBundledRunner(test, repo);
  return bundled && !isHidden?.(bundled.command.run) ? bundled : undefined;
}

/** A runner passes when every test skips itself, and the whole command at least runs the others. */
async function listWholeForSkipping(
  narrowed: ReadonlyMap<NarrowedTest, Command | undefined>,
  request: ProofRequest,
): Promise<Command[]> {
  const due: Command[] = [];
  for (const group of groupByRun([...narrowed.keys()])) {
    const wholes = group.flatMap((each) => {
      const whole = narrowed.get(each);
      return whole && !isDeclared(whole) && surelyRuns(whole, each) ? whole : [];
    });
    if (wholes.length === group.length && (await mayAllSkip(group, request))) due.push(...wholes);
  }
  return due;
}

async function mayAllSkip(tests: readonly NarrowedTest[], { skipGuardOf }: ProofRequest): Promise<boolean> {
  const run = joinNarrowedTests(tests)[0]?.run;
  for (const { test } of tests) {
    const guard = await skipGuardOf?.(test);
    if (!guard || usuallyLetsRun(guard, run)) return false;
  }
  return true;
}

/** For each test, those of the files that it covers. */
function groupByTest(files: readonly string[], { testsFor }: ProofRequest): ReadonlyMap<string, string[]> {
  return indexBy(files, (path) => testsFor?.(path).map((test) => test.path) ?? []);
}

/** The code among the files. Without any, the first stands for its package. */
function chooseSubjects(files: readonly string[], { findFile }: WholeCommandFinder): readonly string[] {
  const code = files.filter((path) => {
    const file = findFile(path);
    return file && isCode(file);
  });
  return code.length > 0 ? code : files.slice(0, 1);
}

function surelyRuns(whole: Command, { test, target, command }: NarrowedTest): boolean {
  if (whole.filters || target.isOutsideWhole || leavesOut(whole, test)) return false;
  if (!whole.narrow) return command.default === true && !command.narrow?.include;
  return whole.narrow.runner === command.narrow?.runner && canNarrowTo(whole, test);
}

function toProof(command: Command, skips?: readonly string[]): ProofCommand {
  const { kind, run, cwd, fact_id, category, source, scope, rewrites } = command;
  return {
    kind,
    run,
    cwd,
    fact_id: fact_id || undefined,
    category,
    source,
    default: command.default,
    ...(scope && { scope }),
    ...(rewrites && { rewrites }),
    ...(skips && { skips }),
  };
}
