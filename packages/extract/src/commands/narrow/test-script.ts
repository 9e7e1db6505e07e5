import type { SimpleCommand } from "@gromit/text";
import { matchOneWord, splitShell } from "@gromit/text/internal";
import { findEffects } from "../effects.js";
import { type Environment, readAssignments, readVariables } from "../environment.js";
import { withoutLaunchers } from "../launchers.js";
import { enterFolder, type ProjectFiles } from "../project-files.js";
import type { Effects } from "../tools.js";
import { type RunnerCall, readRunnerCall } from "./runner-call.js";

/** A script that runs tests: what it prepares, and its widest call of a runner that we know. */
export interface TestScript {
  readonly environment: Environment;
  /** The earlier steps that the tests may need. */
  readonly setUp: readonly SimpleCommand[];
  /** It prepares something that can't be repeated step by step. */
  readonly hasOpaqueSetUp: boolean;
  /** Where the runner starts. */
  readonly cwd: string;
  readonly call?: RunnerCall;
  /** It runs no other tests. */
  readonly isOnlyCall: boolean;
  readonly endsWithCall: boolean;
}

const NEEDED_BY_NO_TEST =
  matchOneWord(String.raw`echo printf set true exit rm rimraf del-cli clear sleep ls cat date pwd which
  test \[ grep`);
const CHANGES_THE_SHELL = matchOneWord(String.raw`\. source ulimit umask unset eval trap`);
/** `splitShell` drops redirections, and doesn't say which commands run in the background. */
const REDIRECTS_OR_FORKS = /(?<![\d&])>(?!&| ?\/dev\/null)|<|(?<![&>])&(?!&)/;

export async function readTestScript(
  { steps, text, cwd: start }: { steps: readonly SimpleCommand[]; text: string; cwd: string },
  project: ProjectFiles,
): Promise<TestScript> {
  const calls = steps.map(readRunnerCall);
  const effects: Effects[] = [];
  for (const [at, { written }] of steps.entries())
    effects.push(calls[at] ? ["test"] : await findEffects(written.join(" "), project, start));
  const testsAt = [...steps.keys()].filter((at) => effects[at]?.includes("test"));
  const callAt =
    testsAt.find((at) => calls[at] && !calls[at].include) ??
    testsAt.find((at) => calls[at]) ??
    testsAt[0] ??
    steps.length;

  const variables: [string, string][] = [];
  const setUp: SimpleCommand[] = [];
  let cwd = start;
  let isOpaque = !calls[callAt] && (await setsVariables(steps[callAt], start, project));
  const isConditional = text.includes("||");
  for (const [at, step] of steps.slice(0, callAt).entries()) {
    const [program = "", ...args] = step.words;
    if (program === "export") {
      variables.push(...readAssignments(args));
    } else if (program === "cd") {
      const entered = enterFolder(cwd, args[0] ?? "~");
      isOpaque ||= entered === undefined || setUp.length > 0;
      cwd = entered ?? cwd;
    } else if (CHANGES_THE_SHELL.test(program) || (step.dynamic && isConditional)) {
      isOpaque = true;
    } else if (mayPrepare(step, effects[at] ?? [])) {
      setUp.push(step);
    }
  }
  const { environment, isIncomplete } = readVariables(variables);
  // A folder that is made anew must be removed first.
  const removes = steps.slice(0, callAt).some(({ words }) => /^(?:rm|rimraf)$/.test(words[0] ?? ""));
  isOpaque ||= isIncomplete || (removes && setUp.some(({ words }) => words[0] === "mkdir"));
  const isUnrepeatable =
    setUp.some(({ dynamic }) => dynamic) || (setUp.length > 0 && REDIRECTS_OR_FORKS.test(text));
  return {
    environment,
    setUp,
    hasOpaqueSetUp: isOpaque || isUnrepeatable,
    cwd,
    call: calls[callAt],
    isOnlyCall: testsAt.length === 1,
    endsWithCall: callAt === steps.length - 1,
  };
}

/** Whether the bare runner would lack something that the script gives it. */
export function preparesTests({ environment, setUp, hasOpaqueSetUp, call }: TestScript): boolean {
  const inCall = readVariables(readAssignments(call?.kept ?? [])).environment;
  return environment.size + inCall.size + setUp.length > 0 || hasOpaqueSetUp;
}

/** For a step whose runner we can't read: whether it, or the shell script that it starts, sets any. */
async function setsVariables(
  step: SimpleCommand | undefined,
  cwd: string,
  project: ProjectFiles,
): Promise<boolean> {
  const words = step?.words ?? [];
  const scripts = await Promise.all(words.slice(0, 2).map((word) => project.textOf(cwd, word)));
  const exported = scripts
    .flatMap((text) => splitShell(text ?? ""))
    .flatMap(({ words: [first, ...rest] }) => (first === "export" ? rest : []));
  const { environment, isIncomplete } = readVariables(readAssignments([...words.slice(0, 1), ...exported]));
  return environment.size > 0 || isIncomplete;
}

/** A linter prepares nothing, and neither does an install, which is due once and not for each test. */
function mayPrepare({ words, dynamic }: SimpleCommand, effects: Effects): boolean {
  if (effects.includes("test") || NEEDED_BY_NO_TEST.test(withoutLaunchers(words)[0] ?? "")) return false;
  if (effects.includes("build")) return true;
  // Mostly the head of a loop, or a step of one.
  if (dynamic) return false;
  return effects.length > 0 && !effects.some((effect) => ["lint", "rewrites", "installs"].includes(effect));
}
