import type { SimpleCommand } from "@gromit/text";
import { findEffects } from "../effects.js";
import { type Environment, keepTestVariables, readAssignments } from "../environment.js";
import { enterFolder, type ProjectFiles } from "../project-files.js";
import type { Effects } from "../tools.js";
import { type RunnerCall, readRunnerCall } from "./runner-call.js";

/** A script that runs tests: what it prepares, and its first call of a runner that we know. */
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

const NEEDED_BY_NO_TEST = /^(?:echo|printf|set|true|exit|rm|rimraf|del-cli|clear|sleep|ls|cat)$/;
/** `splitShell` drops redirections, and doesn't say which commands run in the background. */
const REDIRECTS_OR_FORKS = /(?<![\d&])>(?!&| ?\/dev\/null)|<|(?<![&>])&(?!&)/;

export async function readTestScript(
  { steps, text, cwd: start }: { steps: readonly SimpleCommand[]; text: string; cwd: string },
  project: ProjectFiles,
): Promise<TestScript> {
  const variables: [string, string][] = [];
  const setUp: SimpleCommand[] = [];
  let cwd = start;
  let isOpaque = false;
  let found: { call?: RunnerCall; at: number } | undefined;
  let testSteps = 0;

  for (const [at, step] of steps.entries()) {
    const [program = "", ...args] = step.words;
    const call = readRunnerCall(step);
    const effects: Effects = call ? ["test"] : await findEffects(step.written.join(" "), project, cwd);
    if (effects.includes("test")) {
      testSteps++;
      if (!found?.call && (call || !found)) found = { call, at };
      // Those of a call that we can read stay in its words.
      isOpaque ||= !call && keepTestVariables(readAssignments(step.words.slice(0, 1))).size > 0;
    } else if (found) {
    } else if (program === "export") {
      variables.push(...readAssignments(args));
    } else if (program === "cd") {
      const entered = enterFolder(cwd, args[0] ?? "~");
      isOpaque ||= entered === undefined || setUp.length > 0;
      cwd = entered ?? cwd;
    } else if (!NEEDED_BY_NO_TEST.test(program) && mayPrepare(effects)) {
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
    call: found?.call,
    isOnlyCall: testSteps === 1,
    endsWithCall: found?.at === steps.length - 1,
  };
}

/** Whether the bare runner would lack something that the script gives it. */
export function preparesTests({ environment, setUp, hasOpaqueSetUp, call }: TestScript): boolean {
  const inCall = keepTestVariables(readAssignments(call?.kept.filter((word) => !word.startsWith("-")) ?? []));
  return environment.size + inCall.size + setUp.length > 0 || hasOpaqueSetUp;
}

/** A linter prepares nothing, and neither does an install, which is due once and not for each test. */
function mayPrepare(effects: Effects): boolean {
  const told = effects.filter((effect) => !effect.startsWith("checks:"));
  if (told.includes("build")) return true;
  return told.length > 0 && !told.some((effect) => ["lint", "rewrites", "installs"].includes(effect));
}
