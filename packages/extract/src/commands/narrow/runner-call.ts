import type { SimpleCommand } from "@gromit/text";
import { getFileName, matchOneWord } from "@gromit/text/internal";
import { withoutLaunchers } from "../launchers.js";
import { COMMON_SWITCHES, RUNNER_SYNTAX, type RunnerSyntax } from "./runner-syntax.js";

/** One call of a known test runner, taken apart. */
export interface RunnerCall {
  readonly runner: string;
  /** From its program on, as the tables know it. */
  readonly bare: readonly string[];
  /** Its arguments, without their quotes. */
  readonly args: readonly string[];
  /** As it is written, without the tests that it selects or the options that are wrong for a few. */
  readonly kept: readonly string[];
  /** What must follow the tests. */
  readonly trailing: readonly string[];
  /** What must be added before the tests. */
  readonly added: readonly string[];
  /** Globs for what it selects, if that isn't everything. */
  readonly include?: readonly string[];
  /** It passes over some tests by their names or marks. */
  readonly filters: boolean;
  /** Whether `kept` is all of it, so that tests can be added to the script itself. */
  readonly isIntact: boolean;
  /** Its last option may take the name of a test for its value. */
  readonly isOpenEnded: boolean;
}

/** These start a program after options of their own. */
const WRAPPERS = matchOneWord("c8 nyc istanbul dotenv env-cmd node babel-node coverage");
const MAX_WORDS = 200;
const MAX_WRAPPER_WORDS = 20;

/** Undefined for any other command, and for one whose words can't be known. */
export function readRunnerCall({ words, written, dynamic }: SimpleCommand): RunnerCall | undefined {
  const found = dynamic || words.length > MAX_WORDS ? undefined : findRunner(words);
  if (!found) return undefined;
  const { syntax, start, firstArgument } = found;
  const args = words.slice(firstArgument);
  const parts = sortArguments(syntax, args, written.slice(firstArgument));
  const launch = dropCoverage(written.slice(0, start), written.slice(start, firstArgument));
  const kept = [...launch, ...parts.kept];
  const added = syntax.needs && !syntax.needs.has.test(words.join(" ")) ? [syntax.needs.flag] : [];
  return {
    runner: syntax.runner,
    bare: [found.program, ...words.slice(start + 1)],
    args,
    kept,
    trailing: parts.trailing,
    added,
    include: toGlobs(parts.selected, syntax),
    filters: parts.filters,
    isIntact: kept.join(" ") === written.join(" "),
    isOpenEnded: added.length === 0 && parts.endsInOption,
  };
}

/** The values that a call gives an option, as in `--project a` or `--project=a`. */
export function listOptionValues({ args }: Pick<RunnerCall, "args">, option: RegExp): string[] {
  return args.flatMap((arg, at) => {
    const [name = "", ...value] = arg.split("=");
    return option.test(name) ? (value.length > 0 ? value.join("=") : (args[at + 1] ?? [])) : [];
  });
}

function findRunner(words: readonly string[]) {
  const bare = withoutLaunchers(words);
  const usualStart = words.length - bare.length;
  const isWrapped = words.slice(0, usualStart + 1).some((word) => WRAPPERS.test(getFileName(word)));
  const lastStart = isWrapped ? Math.min(words.length - 1, usualStart + MAX_WRAPPER_WORDS) : usualStart;
  for (let start = usualStart; start <= lastStart; start++) {
    // Node is given a runner's own file, as in `node_modules/jest/bin/jest.js`.
    const program =
      start === usualStart ? (bare[0] ?? "") : getFileName(words[start] ?? "").replace(/\.[cm]?js$/, "");
    const line = [program, ...words.slice(start + 1)].join(" ");
    const syntax = RUNNER_SYNTAX.find(({ starts }) => starts.test(line));
    if (syntax)
      return {
        syntax,
        program,
        start,
        firstArgument: start + (syntax.starts.exec(line)?.[0].split(" ").length ?? 1),
      };
  }
  return undefined;
}

function sortArguments(syntax: RunnerSyntax, args: readonly string[], written: readonly string[]) {
  const parts = {
    kept: [] as string[],
    trailing: [] as string[],
    selected: [] as string[],
    filters: false,
    endsInOption: false,
  };
  const mayTakeValue = (arg: string) =>
    !arg.includes("=") &&
    !syntax.switches?.test(arg) &&
    (!COMMON_SWITCHES.test(arg) || syntax.valued?.test(arg) === true);

  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? "";
    if (!arg.startsWith("-")) {
      if (syntax.keeps?.test(arg)) parts.kept.push(written[at] ?? "");
      else parts.selected.push(arg);
      continue;
    }
    const [name = ""] = arg.split("=");
    const isBeforePackages = args.slice(at).some((each) => /^\.(?:\/|$)/.test(each));
    if (syntax.ownOptions?.test(name) === false && (name === "-args" || !isBeforePackages)) {
      parts.trailing.push(...written.slice(at));
      break;
    }
    const hasValue = mayTakeValue(arg) && args[at + 1]?.startsWith("-") === false;
    const rest = args.slice(at + 1);
    const nextOption = rest.findIndex((each) => each.startsWith("-"));
    const values = syntax.lists?.test(arg)
      ? nextOption === -1
        ? rest.length
        : nextOption
      : Number(hasValue);
    const isFilter = syntax.filters?.test(name) === true;
    parts.filters ||= isFilter;
    if (!isFilter && !syntax.forWholeRuns?.test(name)) {
      parts.kept.push(...written.slice(at, at + 1 + values));
      parts.endsInOption = mayTakeValue(arg) && !hasValue;
    }
    at += values;
  }
  return parts;
}

/** A threshold of coverage fails any run of a few tests. nyc stays, since it may also load a compiler. */
function dropCoverage(launchers: readonly string[], call: readonly string[]): string[] {
  const at = launchers.findIndex((word) => /^(?:c8|nyc|coverage)$/.test(getFileName(word)));
  const before = launchers.slice(0, at);
  switch (getFileName(launchers[at] ?? "")) {
    case "c8": {
      const next = launchers.findIndex(
        (word, place) => place > at && /^(?:cross-env|dotenv|env-cmd|env|node)$/.test(word),
      );
      return [...before, ...(next === -1 ? [] : launchers.slice(next)), ...call];
    }
    case "nyc":
      return [
        ...launchers.filter((word) => !word.startsWith("--check-coverage")),
        "--check-coverage=false",
        ...call,
      ];
    case "coverage": {
      const python = before.at(-1) === "-m" ? before.slice(0, -1) : [...before, "python"];
      return [...python, ...(launchers.at(-1) === "-m" ? ["-m"] : []), ...call];
    }
    default:
      return [...launchers, ...call];
  }
}

function toGlobs(selected: readonly string[], { takesModules }: RunnerSyntax): string[] | undefined {
  const globs = selected.flatMap((word) => {
    const path = word.replace(/^\.\/|\/?\.\.\.$|\/$/g, "");
    if (path === "" || path === ".") return ["**"];
    const module = takesModules && !path.includes("/") ? path.replaceAll(".", "/") : undefined;
    return module ? [`${module}.py`, `${module}/**`] : [path, `${path}/**`];
  });
  return globs.length > 0 && !globs.includes("**") ? globs : undefined;
}
