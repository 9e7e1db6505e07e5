import { posix } from "node:path";
import type { Command, CommandKind } from "@gromit/fact/contract";
import { createGlobMatcher } from "@gromit/files/glob";
import { getDepth, isWithin } from "@gromit/text/internal";
import type { ProofCommand, ProofRepo, ProofRequest } from "./contract.js";
import { RUNNERS } from "./runners.js";

/**
 * The narrowest commands that run `tests`, then the linters for `files`. A test that no known runner takes gets
 * its package's whole test command, and so does each file if there are no tests. `commands` must be ordered best first.
 */
export async function selectProofCommands(
  commands: readonly Command[],
  { files, tests, unproven = [], repo }: ProofRequest,
): Promise<ProofCommand[]> {
  const safe = commands.filter(({ rewrites }) => !rewrites);
  const code = new Map(
    repo.files.filter(({ role }) => role === "source" || role === "test").map((file) => [file.path, file]),
  );
  const subjects = files.some((path) => code.has(path))
    ? files.filter((path) => code.has(path))
    : files.slice(0, 1);

  const narrowed = new Map<Command, string[]>();
  const rest = tests.length === 0 && unproven.length === 0 ? [...subjects] : [...unproven];
  const findWholeCommand = (path: string) => nearest(covering("test", path));
  const runAnyway = new Set(rest.flatMap((path) => findWholeCommand(path) ?? []));
  for (const test of tests.filter(
    (path) => ![...runAnyway].some((command) => command === findWholeCommand(path)),
  )) {
    // A command that lists a test was made for it, where another would merely accept it.
    const able = safe.filter((each) => canRun(each, test));
    const command = nearest(able.filter(({ narrow }) => narrow?.include)) ?? nearest(able);
    if (command) narrowed.set(command, [...(narrowed.get(command) ?? []), test]);
    else rest.push(test);
  }

  function covering(kind: CommandKind, path: string): Command[] {
    const language = code.get(path)?.language;
    const speaks = ({ languages }: Command) => !language || !languages || languages.includes(language);
    return safe.filter(
      (each) => each.kind === kind && !each.partial && isWithin(path, each.cwd) && speaks(each),
    );
  }
  const whole = [
    ...rest.map(findWholeCommand),
    // The project's linter is the one that CI holds a change to.
    ...subjects.map((path) => covering("lint", path)[0]),
  ];
  return [
    ...(await Promise.all([...narrowed].map(([command, own]) => narrowTo(command, own, repo)))).flat(),
    ...[...new Set(whole)].flatMap((command) => (command ? [toProof(command, command.run)] : [])),
  ];
}

function canRun({ narrow, cwd, partial }: Command, test: string): boolean {
  if (
    !narrow ||
    (partial && !narrow.include) ||
    !isWithin(test, cwd) ||
    !RUNNERS[narrow.runner]?.runs.test(test)
  )
    return false;
  const matches = (globs: readonly string[]) => createGlobMatcher(globs)(posix.relative(cwd, test));
  return (!narrow.include || matches(narrow.include)) && !(narrow.exclude && matches(narrow.exclude));
}

/** The first of those that the deepest package states for itself. */
function nearest(commands: readonly Command[]): Command | undefined {
  const depth = ({ cwd, source }: Command) => (isWithin(source, cwd) ? getDepth(cwd) : 0);
  return commands.toSorted((left, right) => depth(right) - depth(left))[0];
}

async function narrowTo(
  command: Command,
  tests: readonly string[],
  repo: ProofRepo,
): Promise<ProofCommand[]> {
  const { narrow, cwd } = command;
  const fromCwd = (path: string) => (cwd === "." ? path : path.slice(cwd.length + 1));
  const runs = await RUNNERS[narrow?.runner ?? ""]?.select({
    prefix: narrow?.prefix ?? "",
    tests: tests.map(fromCwd),
    paths: repo.files.flatMap(({ path }) => (isWithin(path, cwd) ? fromCwd(path) : [])),
    readText: (path) => repo.readText(posix.join(cwd, path)),
  });
  return (runs ?? [command.run]).map((run) => toProof(command, run));
}

function toProof(command: Command, run: string): ProofCommand {
  const { kind, cwd, fact_id, category, source } = command;
  return { kind, run, cwd, fact_id, category, source, default: command.default };
}
