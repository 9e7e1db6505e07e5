import type { RuleFile } from "@gromit/conventions/contract";

export type HostName = "claude" | "codex" | "gemini" | "cursor";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface AttachedProject {
  readonly name: string;
  /** Of the work tree in question, which may be a linked one. */
  readonly root: string;
  /** Bringing it up to date won't take a first, long inspection. */
  readonly isInspected: boolean;
}

export interface DeclaredRule {
  readonly id: string;
  readonly summary: string;
  readonly scope: readonly string[];
}

export interface FileKnowledge {
  readonly root: string;
  /** From the root. */
  readonly path: string;
  readonly project?: AttachedProject;
  /** Nearest first. */
  readonly rules: readonly RuleFile[];
  readonly doctrine: readonly DeclaredRule[];
  /** Doctrine that seems meant for the file and doesn't reach it, each with the command that mends that. */
  readonly gaps?: readonly { readonly problem: string; readonly fix: string }[];
}

/** All that a hook asks of memory. The first three may run on every tool call, and must be quick. */
export interface HookMemory {
  /** Outside a repository, `from` is the root. */
  rulesFor(file: string, options: { from: string }): Promise<FileKnowledge>;
  projectAt(folder: string): Promise<AttachedProject | undefined>;
  /** All of a project's, whatever its scope. */
  doctrineAt(folder: string): Promise<readonly DeclaredRule[]>;
  shortGuide(root: string, options: { signal: AbortSignal }): Promise<string>;
  /** Markdown that counts no more than `budget`. Undefined if nothing matches well. */
  brief(
    root: string,
    task: string,
    options: { budget: number; countTokens(text: string): number; signal: AbortSignal },
  ): Promise<string | undefined>;
  /** Starts a process that outlives this one, and calls `refreshInBackground`. */
  startRefresh(project: AttachedProject): void;
}

export interface HookOptions {
  readonly memory: HookMemory;
  /** Where sessions' state and the log are kept. */
  readonly folder: string;
  /** The hook process's. */
  readonly env: Environment;
  /** Give a small packet for each prompt that reads as a task. */
  readonly brief?: boolean;
}

export interface HookFault {
  readonly time: string;
  readonly message: string;
}

export interface SetupOptions {
  /** The program and arguments that run Gromit, with absolute paths. */
  readonly command: readonly string[];
  /** Says where the host's settings are. Its `GROMIT_HOME`, if set, is passed on to the hook and the server. */
  readonly env: Environment;
  readonly brief?: boolean;
}

export interface SettingsFile {
  readonly path: string;
  /** What Gromit needs in it. */
  readonly text: string;
}

export interface SettingsChange {
  readonly path: string;
  readonly change: "created" | "updated" | "deleted" | "none";
  /** A copy of the file as it was. */
  readonly backup?: string;
}

export interface InstalledProgram {
  readonly words: readonly string[];
  /** The `GROMIT_HOME` that it is given, if any. */
  readonly home?: string;
}

export interface HostSetup {
  /** The shell command that the host will run. */
  readonly hookCommand: string;
  readonly files: readonly SettingsFile[];
  /** What only the user can do. */
  readonly steps: readonly string[];
  /** Keeps all else in the files, and is safe to repeat. If one of them can't be parsed, none is changed. */
  write(): SettingsChange[];
  remove(): SettingsChange[];
  /** The programs that the host's settings now run for Gromit. */
  installed(): InstalledProgram[];
}
