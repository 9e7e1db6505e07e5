import type { CommandData } from "@gromit/fact/contract";
import type { SimpleCommand } from "@gromit/text";
import { withoutLaunchers } from "./launchers.js";

export type Narrow = NonNullable<CommandData["narrow"]>;

interface Call {
  readonly runner: string;
  /** Matches the program and its subcommand. */
  readonly starts: RegExp;
  /** What to put before the tests, unless the call has it. */
  readonly needs?: { readonly flag: string; readonly has: RegExp };
}

const CALLS: readonly Call[] = [
  {
    runner: "vitest",
    starts: /^vitest(?: run)?(?= |$)/,
    needs: { flag: "--run", has: / (?:--)?run(?: |$)/ },
  },
  // Otherwise jest reads each path as a pattern, or as one more value of the option before it.
  { runner: "jest", starts: /^jest(?= |$)/, needs: { flag: "--runTestsByPath", has: /--runTestsByPath/ } },
  { runner: "mocha", starts: /^mocha(?= |$)/ },
  { runner: "playwright", starts: /^playwright test(?= |$)/ },
  { runner: "node:test", starts: /^(?:node|tsx)(?= (?:.* )?--test(?: |$))/ },
  { runner: "pytest", starts: /^pytest(?= |$)/ },
  { runner: "go", starts: /^go test(?= |$)/ },
];

/** Options that take no value. The word after any other may be its value, and is left where it is. */
const SWITCHES =
  /=|^-(?:v+|[qxsib]|race|short|cover|failfast)$|^--(?:no-.*|experimental-.*|run|test|bail|coverage|ci|silent|verbose|quiet|recursive|exit|globals|runInBand|runTestsByPath|passWithNoTests|check-leaks|forceExit|detectOpenHandles|enable-source-maps|strict-markers|strict-config|doctest-modules|showlocals|cov-branch|cov-append)$|^-r[a-zA-Z]+$/;

/** With one of these, a named test might be passed over, or a run of a few might fail for being few. */
const NOT_FOR_A_FEW =
  /^(?:-k|-run|--cov-fail-under|--grep|--testNamePattern|--shard|--onlyChanged|--changed)(?:=|$)/;

export interface RunnerCall {
  readonly runner: string;
  /** The call as it is written, without the tests that it selects. */
  readonly kept: readonly string[];
  /** To follow it. */
  readonly added: readonly string[];
  /** Globs for what it selected, if that wasn't everything. */
  readonly include?: readonly string[];
  readonly selects: boolean;
}

/** Takes apart a script that is one call of a known test runner. Undefined where adding files wouldn't be safe. */
export function readRunnerCall(commands: readonly SimpleCommand[]): RunnerCall | undefined {
  const [command, ...more] = commands;
  if (!command || more.length > 0 || command.dynamic) return undefined;
  const words = withoutLaunchers(command.words);
  const line = words.join(" ");
  const call = CALLS.find(({ starts }) => starts.test(line));
  if (!call || words.some((word) => NOT_FOR_A_FEW.test(word))) return undefined;

  const firstArgument =
    command.words.length - words.length + (call.starts.exec(line)?.[0].split(" ").length ?? 1);
  const wantsValue = (word = "") => word.startsWith("-") && !SWITCHES.test(word);
  const isSelection = (word: string, at: number) =>
    at >= firstArgument && !word.startsWith("-") && !wantsValue(command.words[at - 1]);
  const selected = command.words.filter(isSelection);
  const kept = command.written.filter((_, at) => !isSelection(command.words[at] ?? "", at));
  const added = call.needs && !call.needs.has.test(line) ? [call.needs.flag] : [];
  if (added.length === 0 && wantsValue(kept.at(-1))) return undefined;

  const include = selected.flatMap((word) => {
    const path = word.replace(/^\.\/|\/?\.\.\.$|\/$/g, "");
    return path === "" || path === "." ? ["**"] : [path, `${path}/**`];
  });
  return {
    runner: call.runner,
    kept,
    added,
    selects: selected.length > 0,
    ...(include.length > 0 && !include.includes("**") && { include }),
  };
}

/** For a recipe or a step, whose words can be run just as they are. */
export function narrowDirectly(commands: readonly SimpleCommand[]): Narrow | undefined {
  const call = readRunnerCall(commands);
  return (
    call && {
      runner: call.runner,
      prefix: [...call.kept, ...call.added].join(" "),
      ...(call.include && { include: call.include }),
    }
  );
}
