import type { Command } from "@gromit/fact/contract";
import { narrowWithBundledRunner } from "./bundled-runners.js";
import type { ProofCommand, ProofRequest } from "./contract.js";
import { joinNarrowedTests, type NarrowedTest, narrowToTest, widenToSource } from "./narrow-commands.js";
import { canNarrowTo, leavesOut } from "./test-scope.js";
import { createWholeCommandFinder, isCode, type WholeCommandFinder } from "./whole-commands.js";

const MAX_SOURCES_READ = 30;

/**
 * The narrowest commands that run `tests`, then the linters for `files`. A test that no runner is sure to take gets
 * its package's whole test command, and so does each file if there are no tests. `commands` must be ordered best first.
 */
export async function selectProofCommands(
  commands: readonly Command[],
  { files, tests, unproven = [], repo }: ProofRequest,
): Promise<ProofCommand[]> {
  const finder = createWholeCommandFinder(commands, repo);
  const subjects = chooseSubjects(files, finder);
  const untested = tests.length === 0 && unproven.length === 0 ? subjects : unproven;
  const wholeCommands = new Set<Command>();
  const widened: NarrowedTest[] = [];
  for (const [at, path] of untested.entries()) {
    const whole = await finder.findWithTests(path);
    const own = finder.findForSource(path);
    const wide = at < MAX_SOURCES_READ && own ? await widenToSource(path, own, repo) : undefined;
    if (wide) widened.push(wide);
    if (whole && (!wide || whole !== own)) wholeCommands.add(whole);
  }

  const narrowed: NarrowedTest[] = [];
  const skipped = new Map<Command, string[]>();
  for (const test of tests) {
    const whole = finder.findForTest(test);
    const isOrphan = !whole || leavesOut(whole, test);
    const found =
      (await narrowToTest(test, { commands, whole, repo, files })) ??
      (isOrphan ? await narrowWithBundledRunner(test, repo) : undefined);
    if (found) narrowed.push(found);
    else if (whole) wholeCommands.add(whole);
    if (!found && whole && isOrphan) skipped.set(whole, [...(skipped.get(whole) ?? []), test]);
  }

  const isRunAnyway = (each: NarrowedTest) => {
    const whole = finder.findForTest(each.test);
    return whole !== undefined && wholeCommands.has(whole) && surelyRuns(whole, each);
  };
  const linters = new Set(subjects.flatMap((path) => finder.findLinter(path) ?? []));
  return [
    ...joinNarrowedTests([...narrowed.filter((each) => !isRunAnyway(each)), ...widened]).map(
      ({ command, ...narrow }) => ({
        ...toProof(command),
        ...narrow,
      }),
    ),
    ...[...wholeCommands].map((command) => toProof(command, skipped.get(command))),
    ...[...linters].map((command) => toProof(command)),
  ];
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
  const { kind, run, cwd, fact_id, category, source } = command;
  return {
    kind,
    run,
    cwd,
    fact_id: fact_id || undefined,
    category,
    source,
    default: command.default,
    ...(skips && { skips }),
  };
}
