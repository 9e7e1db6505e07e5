import { spawn } from "node:child_process";
import { GromitError, hasErrno } from "@gromit/errors/internal";
import type { Environment } from "../contract.js";

export interface GitResult {
  readonly code: number | null;
  readonly stdout: string;
  /** Standard output as it came, for content and names that may not be UTF-8. */
  readonly bytes: Buffer;
  readonly stderr: string;
}

export interface GitOptions {
  readonly input?: string;
  readonly signal?: AbortSignal;
  /** Added to the environment of this one command. */
  readonly variables?: Environment;
}

export type Git = (args: readonly string[], options?: GitOptions) => Promise<GitResult>;

/**
 * Inherited from a hook, these would select another repository. They are what `git rev-parse --local-env-vars`
 * names, except GIT_CONFIG_COUNT and GIT_CONFIG_PARAMETERS, which hold the user's own settings.
 */
export const LOCAL_VARIABLES = [
  "GIT_ALTERNATE_OBJECT_DIRECTORIES",
  "GIT_COMMON_DIR",
  "GIT_CONFIG",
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
  // Otherwise `log` writes each commit by itself, and a few hundred writes fill the pipe while this thread is busy.
  GIT_FLUSH: "0",
  // Some failures are told apart by their words.
  LC_ALL: "C",
};

// git reads `-c` after the settings in the environment, so these overrule them.
const FORCED_OPTIONS = ["--no-pager", "-c", "core.fsmonitor=false"];

/** Failures that aren't damage to the repository, by git's words for them. */
const REMEDIES = [
  {
    words: /unable to parse command-line config/,
    remedy: "Correct GIT_CONFIG_COUNT, its keys and values, or GIT_CONFIG_PARAMETERS in the environment.",
  },
  { words: /bad (?:boolean |numeric )?config/, remedy: "Correct that git setting." },
  { words: /Permission denied/, remedy: "Run Gromit as a user who may read the repository." },
];
const GENERAL_REMEDY = "Check the repository with `git status` and `git fsck`.";

/**
 * The only place that starts git. `status`, `diff`, `diff-files`, `ls-files -m` and `hash-object` must
 * never be passed to it: they write the index or run the repository's filters, whatever the options.
 */
export function createGit(cwd: string, env: Environment): Git {
  const inherited = Object.entries(env).filter(([name]) => !LOCAL_VARIABLES.includes(name));
  const safeEnv = { ...Object.fromEntries(inherited), ...FORCED_VARIABLES };

  return (args, { input, signal, variables } = {}) =>
    new Promise((resolve, reject) => {
      // `-C`, because Windows looks for the program in a child's working folder first.
      const child = spawn("git", ["-C", cwd, ...FORCED_OPTIONS, ...args], {
        env: { ...safeEnv, ...variables },
        stdio: [input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
        signal,
      });
      const stdout: Buffer[] = [];
      const stderr: Buffer[] = [];
      child.stdout?.on("data", (chunk) => stdout.push(chunk));
      child.stderr?.on("data", (chunk) => stderr.push(chunk));
      child.on("error", (error) => reject(hasErrno(error, "ENOENT") ? gitMissing(error) : error));
      child.on("close", (code) => {
        const bytes = Buffer.concat(stdout);
        resolve({
          code,
          bytes,
          // A listing is long, and is mostly only hashed.
          get stdout() {
            return bytes.toString();
          },
          stderr: Buffer.concat(stderr).toString().trim(),
        });
      });
      // If git stops reading, its exit code says why.
      child.stdin?.on("error", () => {}).end(input);
    });
}

/** The output of a command that must succeed. */
export function requireOutput(result: GitResult): string {
  assertSuccess(result);
  return result.stdout;
}

export function assertSuccess({ code, stderr }: GitResult): void {
  if (code === 0) return;
  // Warnings and hints can come before the reason.
  const lines = stderr.split("\n");
  const reason = lines.find((line) => /^(?:error|fatal): /.test(line)) ?? lines[0];
  throw new GromitError("GIT_FAILED", `git failed: ${reason || `exit code ${code}`}`, {
    remedy: REMEDIES.find(({ words }) => words.test(stderr))?.remedy ?? GENERAL_REMEDY,
  });
}

function gitMissing(cause: unknown): GromitError {
  return new GromitError("GIT_MISSING", "git was not found.", {
    remedy: "Install git, or add it to PATH.",
    cause,
  });
}
