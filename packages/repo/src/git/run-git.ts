import { spawn } from "node:child_process";
import { GromitError, hasErrno } from "@gromit/errors";
import type { Environment } from "../contract.js";

export interface GitResult {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export type Git = (
  args: readonly string[],
  options?: { input?: string; signal?: AbortSignal },
) => Promise<GitResult>;

/** What `git rev-parse --local-env-vars` names. Inherited from a hook, they would select another repository. */
export const LOCAL_VARIABLES = [
  "GIT_ALTERNATE_OBJECT_DIRECTORIES",
  "GIT_COMMON_DIR",
  "GIT_CONFIG",
  "GIT_CONFIG_COUNT",
  "GIT_CONFIG_PARAMETERS",
  "GIT_DIR",
  "GIT_GRAFT_FILE",
  "GIT_IMPLICIT_WORK_TREE",
  "GIT_INDEX_FILE",
  "GIT_INTERNAL_SUPER_PREFIX",
  "GIT_NO_REPLACE_OBJECTS",
  "GIT_OBJECT_DIRECTORY",
  "GIT_PREFIX",
  "GIT_REPLACE_REF_BASE",
  "GIT_SHALLOW_FILE",
  "GIT_WORK_TREE",
];

const FORCED_VARIABLES = {
  GIT_OPTIONAL_LOCKS: "0",
  GIT_NO_LAZY_FETCH: "1",
  // Stops the fetch in versions of git that don't know the variable above.
  GIT_ALLOW_PROTOCOL: "none",
  GIT_TERMINAL_PROMPT: "0",
  // Some failures are told apart by their words.
  LC_ALL: "C",
};

const FORCED_OPTIONS = ["--no-pager", "-c", "core.fsmonitor=false"];

/**
 * The only place that starts git. `status`, `diff`, `diff-files`, `ls-files -m` and `hash-object` must
 * never be passed to it: they write the index or run the repository's filters, whatever the options.
 */
export function createGit(cwd: string, env: Environment): Git {
  const inherited = Object.entries(env).filter(([name]) => !LOCAL_VARIABLES.includes(name));
  const safeEnv = { ...Object.fromEntries(inherited), ...FORCED_VARIABLES };

  return (args, { input, signal } = {}) =>
    new Promise((resolve, reject) => {
      // `-C`, because Windows looks for the program in a child's working folder first.
      const child = spawn("git", ["-C", cwd, ...FORCED_OPTIONS, ...args], { env: safeEnv, signal });
      const stdout: Buffer[] = [];
      const stderr: Buffer[] = [];
      child.stdout.on("data", (chunk) => stdout.push(chunk));
      child.stderr.on("data", (chunk) => stderr.push(chunk));
      child.on("error", (error) => reject(hasErrno(error, "ENOENT") ? gitMissing(error) : error));
      child.on("close", (code) =>
        resolve({
          code,
          stdout: Buffer.concat(stdout).toString(),
          stderr: Buffer.concat(stderr).toString().trim(),
        }),
      );
      // If git stops reading, its exit code says why.
      child.stdin.on("error", () => {}).end(input);
    });
}

/** The output of a command that must succeed. */
export function outputOf({ code, stdout, stderr }: GitResult): string {
  if (code === 0) return stdout;
  throw new GromitError("GIT_FAILED", `git failed: ${stderr.split("\n")[0] || `exit code ${code}`}`, {
    remedy: "Check the repository with `git status` and `git fsck`.",
  });
}

function gitMissing(cause: unknown): GromitError {
  return new GromitError("GIT_MISSING", "git was not found.", {
    remedy: "Install git, or add it to PATH.",
    cause,
  });
}
