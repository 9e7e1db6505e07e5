import { posix } from "node:path";
import type { Command, CommandKind } from "@gromit/fact/contract";
import { isWithin, shellQuote } from "@gromit/text";
import picomatch from "picomatch";
import type { ProofCommand } from "../contract.js";
import { RUNNERS } from "./runners.js";

interface Work {
  readonly files: readonly string[];
  readonly tests: readonly string[];
  /** Undefined for a file that isn't code. */
  languageOf(path: string): string | undefined;
}

/**
 * The narrowest commands that run `tests`, then the linter for `files`. Tests that no known
 * runner takes get their package's whole test command. `commands` must be ordered best first.
 */
export function proofCommands(
  commands: readonly Command[],
  { files, tests, languageOf }: Work,
): ProofCommand[] {
  const safe = commands.filter(({ rewrites }) => !rewrites);
  const narrowed = new Map<Command, string[]>();
  const rest: string[] = tests.length === 0 ? files.slice(0, 1) : [];
  for (const test of tests) {
    // A command that lists a test was made for it, where another would merely accept it.
    const able = safe.filter((each) => canRun(each, test));
    const command = nearest(able.filter(({ narrow }) => narrow?.include)) ?? nearest(able);
    if (command) narrowed.set(command, [...(narrowed.get(command) ?? []), test]);
    else rest.push(test);
  }

  function covering(kind: CommandKind, path: string): Command[] {
    const language = languageOf(path);
    const speaks = ({ languages }: Command) => !language || !languages || languages.includes(language);
    return safe.filter((each) => each.kind === kind && isWithin(path, each.cwd) && speaks(each));
  }
  const whole = [
    ...rest.map((path) => nearest(covering("test", path))),
    // The project's linter is the one that CI holds a change to.
    ...files.slice(0, 1).map((path) => covering("lint", path)[0]),
  ];
  return [
    ...[...narrowed].map(([command, own]) => toProof(command, narrowRun(command, own), own)),
    ...[...new Set(whole)].flatMap((command) => (command ? [toProof(command, command.run, [])] : [])),
  ];
}

function canRun({ narrow, cwd }: Command, test: string): boolean {
  if (!narrow || !isWithin(test, cwd) || !RUNNERS[narrow.runner]?.runs.test(test)) return false;
  const matches = (globs: readonly string[]) =>
    picomatch.isMatch(posix.relative(cwd, test), [...globs], { dot: true });
  return (!narrow.include || matches(narrow.include)) && !(narrow.exclude && matches(narrow.exclude));
}

/** The first of those that the deepest package states for itself. */
function nearest(commands: readonly Command[]): Command | undefined {
  const depth = ({ cwd, source }: Command) =>
    cwd === "." || !isWithin(source, cwd) ? 0 : cwd.split("/").length;
  return commands.toSorted((left, right) => depth(right) - depth(left))[0];
}

function narrowRun({ narrow, cwd }: Command, tests: readonly string[]): string {
  const words = tests.map(
    (test) => RUNNERS[narrow?.runner ?? ""]?.argument(posix.relative(cwd, test)) ?? test,
  );
  return [narrow?.prefix, ...[...new Set(words)].map(shellQuote)].join(" ");
}

function toProof(command: Command, run: string, tests: readonly string[]): ProofCommand {
  const { kind, cwd, fact_id, category, source } = command;
  return { kind, run, cwd, tests, fact_id, category, source, default: command.default };
}
