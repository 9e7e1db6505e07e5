import { isGromitError } from "@gromit/errors";
import type { Finished, ProcessOptions } from "@gromit/process/contract";
import type { RunProbe } from "../contract.js";
import { buildSandboxCommand } from "../permissions/sandbox.js";
import { refuse } from "./define.js";
import type { ToolContext } from "./tool-context.js";

/** These would wait for a person, or make the shell and its programs do what the command doesn't say. */
const QUIET = {
  GIT_PAGER: "cat",
  PAGER: "cat",
  GIT_TERMINAL_PROMPT: "0",
  GIT_OPTIONAL_LOCKS: "0",
  CDPATH: "",
  BASH_ENV: "",
  GREP_OPTIONS: undefined,
  POSIXLY_CORRECT: undefined,
};
const PROBE_LIMITS = { timeoutMs: 20_000, maxOutput: 32 * 1024 * 1024 };

/** Runs a command in the project's root, in the sandbox if that is on. */
export async function runInShell(
  toolContext: ToolContext,
  command: string,
  limits: Pick<ProcessOptions, "timeoutMs" | "maxOutput" | "signal">,
): Promise<Finished> {
  const { memory, run, sandbox } = toolContext;
  const env = { ...toolContext.env, ...QUIET, PWD: memory.root };
  const line = [...(await buildConfinement(toolContext)), "bash", "-c", command];
  try {
    return await run(line, { ...limits, cwd: memory.root, env });
  } catch (error) {
    if (!sandbox?.enabled || !isGromitError(error, "COMMAND_FAILED")) throw error;
    throw refuse("The sandbox is on, and bubblewrap is not installed, so nothing was run.", "Tell the user.");
  }
}

export function createProbeRunner(toolContext: ToolContext, signal?: AbortSignal): RunProbe {
  return async (command) => {
    const finished = await runInShell(toolContext, command, { ...PROBE_LIMITS, signal });
    // An output that was cut keeps about a third of the limit from its start.
    const mayBeCut = finished.stdout.length > PROBE_LIMITS.maxOutput / 4;
    return finished.timedOut || mayBeCut ? undefined : finished;
  };
}

async function buildConfinement({ memory, sandbox, env, permissions, protectedPaths = [] }: ToolContext) {
  if (!sandbox?.enabled) return [];
  const files = await memory.files();
  return buildSandboxCommand({
    ...sandbox,
    root: memory.root,
    home: env.HOME,
    files,
    protectedPaths,
    hides: permissions.hides,
  });
}
