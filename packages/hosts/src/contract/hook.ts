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
  /** Starts a process that outlives this one, and calls `runRefreshJob`. */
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
