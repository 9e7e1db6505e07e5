import { GromitError } from "@gromit/errors";
import type { Machine } from "../contract.js";

/** Hooks may run a whole test suite. */
const TIMEOUT_MS = 600_000;
/** What git prints is data, such as a file's content, so it mustn't be cut as a log would be. */
const MAX_OUTPUT = 128 * 1024 * 1024;
const MAX_QUOTED = 30_000;

/** Inherited from a git hook, these would select another repository. Settings, as in `GIT_CONFIG_COUNT`, are kept. */
const REDIRECTING = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

export const withoutGitDir = (env: Machine["env"]) =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !REDIRECTING.test(name)));

/** Resolves to what git printed, and rejects with git's own words. */
export type Git = (args: readonly string[], input?: string) => Promise<string>;

export function createGit(
  cwd: string,
  machine: Machine,
  { signal, env: added }: { signal?: AbortSignal; env?: Machine["env"] } = {},
): Git {
  const env = { ...withoutGitDir(machine.env), ...added };
  return async (args, input) => {
    const options = { cwd, env, input, timeoutMs: TIMEOUT_MS, maxOutput: MAX_OUTPUT, signal };
    const { code, stdout, output } = await machine.run(["git", ...args], options);
    if (code === 0) return stdout;
    throw new GromitError("GIT_FAILED", output.trim().slice(-MAX_QUOTED) || "git failed.", {
      remedy: "Correct that, and try again.",
    });
  };
}
