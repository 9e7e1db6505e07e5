import { GromitError } from "@gromit/errors";
import type { Machine } from "../contract.js";

/** Hooks may run a whole test suite. */
const TIMEOUT_MS = 600_000;
/** Inherited from a git hook, these would select another repository. Unlike memory, a commit keeps the user's `GIT_CONFIG_*`. */
const REDIRECTING = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

export const withoutGitDir = (env: Machine["env"]) =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !REDIRECTING.test(name)));

/** Resolves to what git printed, and rejects with git's own words. */
export function gitIn(cwd: string, { run, env }: Machine, signal?: AbortSignal) {
  return async (args: readonly string[], input?: string): Promise<string> => {
    const options = { cwd, env: withoutGitDir(env), input, timeoutMs: TIMEOUT_MS, signal };
    const { code, stdout, output } = await run(["git", ...args], options);
    if (code === 0) return stdout;
    throw new GromitError("GIT_FAILED", output.trim() || "git failed.", {
      remedy: "Correct that, and try again.",
    });
  };
}
