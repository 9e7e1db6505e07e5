import type { Memory, Packet, Rules } from "@gromit/memory/contract";
import type { Image, Model } from "@gromit/models/contract";
import type { Redact } from "@gromit/patch/contract";
import type { ProcessOptions, RunProcess } from "@gromit/process/contract";
import type { Arm, Router } from "@gromit/router/contract";
import type { AgentEvent, Outcome } from "./contract/events.js";
import type { Hook, Skill } from "./contract/extensions.js";
import type {
  Answer,
  PermissionMode,
  PermissionSettings,
  Question,
  SandboxSettings,
} from "./contract/permissions.js";
import type { Session, SessionStore, Undone } from "./contract/session.js";
import type { Tool, ToolOutput } from "./contract/tools.js";

export type * from "./contract/events.js";
export type * from "./contract/extensions.js";
export type * from "./contract/permissions.js";
export type * from "./contract/session.js";
export type * from "./contract/tools.js";

export interface ModelArm extends Arm {
  /** The loop does its own retrying, so the model should do none. */
  open(): Promise<Pick<Model, "generate">>;
}

/** An editor's view of files, whose buffers may be newer than the disk. Paths are absolute. */
export interface Editor {
  /** Undefined if it can't say, and the disk is then read. */
  read?(path: string): Promise<string | undefined>;
  write?(path: string, text: string): Promise<void>;
}

/** A copy of the work tree with its installed dependencies, in which the agent may write. */
export interface ScratchCopy {
  readonly root: string;
  /** How to run a command of the project so that it tests the copy, in which `changed` differ from the work tree. */
  prepare(
    command: { readonly run: string; readonly cwd: string },
    changed: readonly string[],
  ): Promise<{
    readonly run: string;
    readonly cwd: string;
    readonly env: ProcessOptions["env"];
    /** After the run: why it may have tested the work tree after all. */
    findDoubt(): Promise<string | undefined>;
  }>;
}

export interface AgentOptions {
  readonly memory: Memory;
  renderPacket(packet: Packet): string;
  /** Without them, rules come only with packets. */
  readonly rules?: Pick<Rules, "rulesFor">;
  readonly router: Router<ModelArm>;
  readonly run: RunProcess;
  /** For commands and hooks. */
  readonly env: ProcessOptions["env"];
  readonly redact?: Redact;
  readonly editor?: Editor;
  /** Lends a copy, to see whether a proof fails without the agent's changes too. Without it, each failure is the agent's. */
  withScratchCopy?<T>(use: (copy: ScratchCopy) => Promise<T>, options: { signal?: AbortSignal }): Promise<T>;

  readonly permission?: PermissionSettings;
  /** More that no tool may touch, such as the folder of the settings. */
  readonly protectedPaths?: readonly string[];
  /** Given a path from the root, names the ignore file, such as `.cursorignore`, that keeps it from agents. That counts as a deny rule. */
  readonly findHider?: (path: string) => string | undefined;
  /** Without it, every question is a refusal. Questions come one at a time. */
  readonly ask?: (question: Question) => Promise<Answer>;
  readonly sandbox?: SandboxSettings;

  readonly sessions?: SessionStore;
  readonly resume?: Session;
  readonly incognito?: boolean;
  /** One with a built-in tool's name replaces that. */
  readonly tools?: readonly Tool[];
  readonly hooks?: readonly Hook[];
  readonly skills?: readonly Skill[];
  /** For each prompt. Defaults to 50. */
  readonly maxTurns?: number;
  /** How long to keep trying a provider that is overloaded. Defaults to a minute. */
  readonly retryForMs?: number;
  readonly onEvent?: (event: AgentEvent) => void;
}

interface Abortable {
  readonly signal?: AbortSignal;
}

/** Text that comes with a prompt, such as an editor's selection. */
export interface Attachment {
  /** A path, by which it is redacted, or left out if that file is hidden. Or any other name. */
  readonly source: string;
  readonly text: string;
}

export interface SendOptions extends Abortable {
  readonly images?: readonly Image[];
  readonly attachments?: readonly Attachment[];
}

/** Calls of `send`, `runCommand`, `undo` and `compact` take turns. */
export interface Agent {
  readonly session: Session;
  readonly isIncognito: boolean;
  readonly mode: PermissionMode;
  /** Works until the task is done. An abort resolves with `interrupted`. `@path` in the prompt brings that file or image. */
  send(prompt: string, options?: SendOptions): Promise<Outcome>;
  /** Holds from the next call of a tool. */
  setMode(mode: PermissionMode): void;
  /** Runs the user's own command, unasked and unconfined. The model sees its output, unless a rule denies the command. */
  runCommand(command: string, options?: Abortable): Promise<ToolOutput>;
  /** All that the agent has changed in this session, and nothing of the user's, as a redacted diff. */
  diff(): Promise<string>;
  /** Puts back the files of the last prompt that changed any. Undefined if there is none. */
  undo(): Promise<Undone | undefined>;
  /** Puts a summary in the place of the history. False if there is too little, or a hook forbids it. */
  compact(options?: Abortable & { readonly focus?: string }): Promise<boolean>;
  /** The project's files that aren't ignored, protected or denied. */
  listFiles(): Promise<string[]>;
  /** From now on, saves no session and no copy of a file, and updates no score. */
  goIncognito(): void;
  close(): Promise<void>;
}
