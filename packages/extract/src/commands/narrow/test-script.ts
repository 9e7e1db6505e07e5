import type { SimpleCommand } from "@gromit/text";
import { matchOneWord } from "@gromit/text/internal";
import { findEffects } from "../effects.js";
import { type Environment, keepTestVariables, readAssignments } from "../environment.js";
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
  // The variables of a call that we can read stay in its words.
  let isOpaque =
    !calls[callAt] && keepTestVariables(readAssignments(steps[callAt]?.words.slice(0, 1) ?? [])).size > 0;
  for (const [at, step] of steps.slice(0, callAt).entries()) {
    const [program = "", ...args] = step.words;
    if (program === "export") {
      variables.push(...readAssignments(args));
    } else if (program === "cd") {
      const entered = enterFolder(cwd, args[0] ?? "~");
      isOpaque ||= entered === undefined || setUp.length > 0;
      cwd = entered ?? cwd;
    } else if (mayPrepare(step, effects[at] ?? [])) {
      setUp.push(step);
    }
  }
  const isUnrepeatable =
    setUp.some(({ dynamic }) => dynamic) || (setUp.length > 0 && REDIRECTS_OR_FORKS.test(text));
  return {
    environment: keepTestVariables(variables),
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
  const inCall = keepTestVariables(readAssignments(call?.kept.filter((word) => !word.startsWith("-")) ?? []));
  return environment.size + inCall.size + setUp.length > 0 || hasOpaqueSetUp;
}

/** A linter prepares nothing, and neither does an install, which is due once and not for each test. */
function mayPrepare({ words, dynamic }: SimpleCommand, effects: Effects): boolean {
  if (effects.includes("test") || NEEDED_BY_NO_TEST.test(withoutLaunchers(words)[0] ?? "")) return false;
  if (effects.includes("build")) return true;
  // Mostly the head of a loop, or a step of one.
  if (dynamic) return false;
  return effects.length > 0 && !effects.some((effect) => ["lint", "rewrites", "installs"].includes(effect));
}
