import type { RuleFile } from "@gromit/conventions/contract";
import type { Leftover, SharedHistory } from "@gromit/fact/contract";
import type { Conversation } from "./conversation.js";

export type HostName = "claude" | "codex" | "gemini" | "cursor" | "opencode" | "copilot";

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

export interface WorkCheck {
  readonly files: readonly string[];
  readonly leftovers: readonly Leftover[];
  readonly usually_changed: readonly (SharedHistory & { readonly with: string })[];
  readonly proof: {
    readonly tests: readonly string[];
    readonly commands: readonly { readonly kind: string; readonly run: string; readonly cwd: string }[];
  };
}

/** All that a hook asks of memory. The first three may run on every tool call, and must be quick. */
export interface HookMemory {
  /** Outside a repository, `from` is the root. */
  rulesFor(file: string, options: { from: string }): Promise<FileKnowledge>;
  projectAt(folder: string): Promise<AttachedProject | undefined>;
  /** The repository around a folder, attached or not. */
  workTreeAt?(folder: string): Promise<{ readonly root: string; readonly trackedFiles: number } | undefined>;
  /** Whether the workspace lies in the repository around a folder. A hook is silent there. */
  holdsWorkspace?(folder: string): boolean;
  /** For a prompt that is kept until its packet can be made. Without this, it gets none. */
  redact?(text: string): string;
  shortGuide(root: string, options: { signal: AbortSignal }): Promise<string>;
  /** Markdown that counts no more than `budget`. Undefined if nothing matches well. */
  brief(
    root: string,
    task: string,
    options: { budget: number; countTokens(text: string): number; signal: AbortSignal },
    conversation: Conversation,
  ): Promise<string | undefined>;
  /** What the changes to some files may still lack: the uncommitted ones, or all since `base`. */
  checkWork?(
    root: string,
    options: { only(path: string): boolean; base?: string; signal: AbortSignal },
  ): Promise<WorkCheck>;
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
  /** Attach the repository that a session starts in, if it isn't yet. */
  readonly attach?: boolean;
  /** Given the kind of an event that gets an answer. The workspace has then been written to. */
  readonly onAnswer?: (kind: string) => void;
}

export interface HookFault {
  readonly time: string;
  readonly message: string;
}
