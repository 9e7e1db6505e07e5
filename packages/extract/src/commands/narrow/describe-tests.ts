import type { CommandData, Narrowing } from "@gromit/fact/contract";
import type { SimpleCommand } from "@gromit/text";
import { splitShell } from "@gromit/text/internal";
import { formatAssignments } from "../environment.js";
import type { ProjectFiles } from "../project-files.js";
import { readTestConfig } from "../test-config/index.js";
import type { TestConfig } from "../test-config/test-config.js";
import type { RunnerCall } from "./runner-call.js";
import { preparesTests, readTestScript, type TestScript } from "./test-script.js";

/** Which tests a command runs, and how to run only some of them. */
export type TestDetails = Pick<
  CommandData,
  "narrow" | "selects" | "filters" | "sets_up" | "is_slow" | "runs_more"
>;

/** The ways in which a script's tests can be started. */
export interface Invocation {
  /** The script itself, up to where it takes arguments for its last step. */
  readonly withArguments?: string;
  /** One of its steps as a command of its own. Left out if the steps work only inside the script. */
  formatStep?(written: readonly string[]): string;
}

/** For steps that a shell runs just as they are written. */
export const IN_SHELL: Invocation = { formatStep: (written) => written.join(" ") };

export async function describeShellTests(
  text: string,
  cwd: string,
  project: ProjectFiles,
): Promise<TestDetails> {
  return describeTests({ steps: splitShell(text), text, cwd }, IN_SHELL, project);
}

export async function describeTests(
  source: { steps: readonly SimpleCommand[]; text: string; cwd: string },
  invocation: Invocation,
  project: ProjectFiles,
): Promise<TestDetails> {
  const script = await readTestScript(source, project);
  const { call, cwd, isOnlyCall } = script;
  const config = call && (await readTestConfig(call, cwd, project));
  const narrow = config && narrowScript(script, config, invocation);
  const selects = call?.include && isOnlyCall && cwd === source.cwd ? call.include : undefined;
  return {
    ...(narrow && { narrow: { ...narrow, ...(cwd !== source.cwd && { cwd }) } }),
    ...(narrow && !isOnlyCall && { runs_more: true }),
    ...(selects && { selects }),
    ...((call?.filters || config?.filters) && { filters: true }),
    ...(preparesTests(script) && { sets_up: true }),
  };
}

function narrowScript(script: TestScript, config: TestConfig, invocation: Invocation): Narrowing | undefined {
  const { call } = script;
  const start = call && !call.isOpenEnded && startRunner(script, call, invocation);
  if (!start) return undefined;
  const include = call.include ?? config.include;
  return {
    runner: call.runner,
    prefix: [start, ...(config.added ?? []), ...call.added].join(" "),
    ...(call.trailing.length > 0 && { suffix: call.trailing.join(" ") }),
    ...(include && { include }),
    ...(config.suites && { suites: config.suites }),
  };
}

/** Files added to a script that already names some would run as well as those, not instead. */
function startRunner(
  script: TestScript,
  call: RunnerCall,
  { withArguments, formatStep }: Invocation,
): string | undefined {
  if (withArguments && call.isIntact && script.isOnlyCall && script.endsWithCall) return withArguments;
  if (!formatStep || script.hasOpaqueSetUp) return undefined;
  const steps = [...script.setUp.map(({ written }) => written), call.kept];
  return steps.map((step) => formatStep([...formatAssignments(script.environment), ...step])).join(" && ");
}
