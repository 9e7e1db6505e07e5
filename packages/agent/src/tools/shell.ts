import { dirname } from "node:path";
import { isGromitError } from "@gromit/errors";
import type { Finished, ProcessOptions } from "@gromit/process/contract";
import { pathWithin } from "@gromit/text/internal";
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

/** All of a long output is searched for its error. */
export const COMMAND_LIMITS = { timeoutMs: 600_000, maxOutput: 4 * 1024 * 1024 };

interface ShellOptions extends Pick<ProcessOptions, "timeoutMs" | "maxOutput" | "signal" | "onOutput"> {
  /** A copy of the project to run in, and the folder and environment for that. */
  readonly place?: { readonly root: string } & Pick<ProcessOptions, "cwd" | "env">;
}

/** Runs a command in the project's root, in the sandbox if that is on. */
export async function runInShell(
  toolContext: ToolContext,
  command: string,
  { place, ...limits }: ShellOptions,
): Promise<Finished> {
  const { memory, run, sandbox } = toolContext;
  const { root = memory.root, cwd = root, env = toolContext.env } = place ?? {};
  const line = [...(await buildConfinement(toolContext, { root, cwd })), "bash", "-c", command];
  try {
    return await run(line, { ...limits, cwd, env: { ...env, ...QUIET, PWD: cwd } });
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

async function buildConfinement(
  { memory, sandbox, env, permissions, protectedPaths = [] }: ToolContext,
  { root, cwd }: { root: string; cwd: string },
) {
  if (!sandbox?.enabled) return [];
  const isCopy = root !== memory.root;
  /** A copy hides what its original does. */
  const hides = (path: string) => permissions.hides((isCopy && pathWithin(root, path)) || path);
  return buildSandboxCommand({
    ...sandbox,
    // What a copy's commands need, such as a guard of Python's imports, lies beside it.
    writable: [...(sandbox.writable ?? []), ...(isCopy ? [dirname(root)] : [])],
    root,
    cwd,
    alsoHideIn: memory.root,
    home: env.HOME,
    files: await memory.files(),
    protectedPaths,
    hides,
  });
}
