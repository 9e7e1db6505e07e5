import type { Memory, Packet, Rules } from "@gromit/memory/contract";
import type { JsonSchema, Message, Model, Usage } from "@gromit/models/contract";
import type { Redact } from "@gromit/patch/contract";
import type { Finished, ProcessOptions, RunProcess } from "@gromit/process/contract";
import type { Arm, Router, TaskKind } from "@gromit/router/contract";
import type { ZodType } from "zod";

export type PermissionMode = "default" | "accept_edits" | "auto" | "plan" | "deny" | "bypass";

export interface PermissionSettings {
  readonly mode?: PermissionMode;
  /** Such as `bash(npm test *)`, `edit(src/**)`, `read` or `mcp__plan__*`. */
  readonly allow?: readonly string[];
  readonly deny?: readonly string[];
}

/** What a tool call would do. A call with none of the three is judged by its tool's name alone. */
export interface Access {
  readonly tool: string;
  /** A file or folder. */
  readonly reads?: string;
  /** It shows every file below that folder, hidden or not. */
  readonly isRecursive?: boolean;
  readonly writes?: string;
  readonly command?: string;
  /** The call has arguments that we can't judge. */
  readonly isOpaque?: boolean;
}

export interface Ruling {
  readonly decision: "allow" | "ask" | "deny";
  /** Why it isn't allowed, in words for the model. */
  readonly reason?: string;
  /** It is a read-only command, and all that it can show is known and allowed. */
  readonly isOutputSafe?: boolean;
}

/** Runs a shell command that lists names, as the one being judged would be run. Undefined if its output isn't whole. */
export type RunProbe = (command: string) => Promise<Finished | undefined>;

export interface Permissions {
  readonly mode: PermissionMode;
  /** It runs nothing, so it can't allow a command such as `git diff`, whose files only git can tell. */
  judge(access: Access): Ruling;
  /** The same, after asking git and ripgrep which files a command would show. */
  examine(access: Access, run: RunProbe): Promise<Ruling>;
  /** What a command's words say that it does. */
  classify(command: string): "read_only" | "changes_files" | "unknown";
  /** Whether a file is protected, or denied to every reader. */
  hides(path: string): boolean;
  /** Whether a rule denies a file to every reader. */
  denies(path: string): boolean;
  /** A command's output without the lines that quote a hidden file which it names. */
  withholdHiddenText(output: string, command: string): string;
  /** Allows, until the agent closes, this very command, this tool, or such reads or edits in the project. */
  grant(access: Access): void;
}

export interface Question extends Access {
  /** What an edit would change, redacted. */
  readonly diff?: string;
  readonly input?: unknown;
}

export type Answer = "yes" | "always" | "no";

export interface SandboxSettings {
  readonly enabled?: boolean;
  readonly network?: boolean;
  /** Folders outside the project that commands may write to. */
  readonly writable?: readonly string[];
}

export interface ToolOutput {
  readonly text: string;
  readonly failed?: boolean;
  /** Of a shell command. Null if a signal ended it. */
  readonly exitCode?: number | null;
  /** It was redacted by its file's syntax. A second pass, which doesn't know that, could hide ordinary text. */
  readonly isRedacted?: boolean;
}

/** A call that has been worked out, and has changed nothing yet. */
export interface Prepared {
  readonly diff?: string;
  run(signal?: AbortSignal): Promise<ToolOutput>;
  /** Given the result of a call that succeeded as the model gets it, which may be redacted or cut. */
  onDelivered?(text: string): void | Promise<void>;
}

export interface Tool<Input = unknown> {
  readonly name: string;
  readonly description: string;
  readonly input: ZodType<Input> | JsonSchema;
  /** Such calls may run side by side. */
  readonly isReadOnly?: boolean;
  access(input: Input): Omit<Access, "tool">;
  /** Called only once no rule denies the access. It throws a `GromitError` for the model to read. */
  prepare(input: Input): Prepared | Promise<Prepared>;
}

export type HookEvent =
  "pre_tool_use" | "post_tool_use" | "session_start" | "session_end" | "pre_compact" | "stop";

export interface Hook {
  readonly name: string;
  readonly event: HookEvent;
  /** A shell command. */
  readonly exec: string;
  readonly tool_pattern?: string;
  /** In milliseconds. */
  readonly timeout?: number;
  readonly fail_open?: boolean;
}

export interface McpServerSetting {
  readonly name: string;
  readonly command: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** In milliseconds, for starting and for each call. */
  readonly timeout?: number;
  /** From its tools' names to those of the built-in ones that they replace. */
  readonly replace_default?: Readonly<Record<string, string>>;
}

export interface Skill {
  readonly name: string;
  readonly description: string;
  readonly path: string;
  readonly body: string;
}

export interface Plugin {
  readonly name: string;
  readonly version: string;
  readonly description: string;
  /** All of these are absolute, and inside its folder. */
  readonly skills: readonly string[];
  readonly hooks: readonly Hook[];
  readonly mcp_servers: readonly McpServerSetting[];
}

/** All that it takes to go on with a conversation. */
export interface Session {
  readonly id: string;
  readonly title: string;
  readonly updated_at: string;
  /** How often it has been saved. */
  readonly revision: number;
  /** The last thing that the user asked for. */
  readonly task: string;
  readonly messages: readonly Message[];
  /** The hash of each file as the model last saw it, and whether it saw all of that. */
  readonly files: readonly { readonly path: string; readonly hash: string; readonly whole?: boolean }[];
  /** Files that were changed since the proof last passed. */
  readonly unproven: readonly string[];
  readonly usage: Usage;
}

export interface SessionStore {
  /** Newest first. */
  list(): Promise<readonly Session[]>;
  /** By the start of its id. With none, the newest. */
  get(id?: string): Promise<Session>;
  /** Gives it as it was saved. If another agent has gone on with it meanwhile, that is under a new id. */
  save(session: Session): Promise<Session>;
}

/** Why a proof neither passed nor failed. */
export type Unverified = "refused" | "no_command" | "no_tests" | "stopped";

export interface Outcome {
  /** The model's last words. */
  readonly text: string;
  readonly stop: "done" | "max_turns" | "interrupted";
  /** Null if no file was changed. */
  readonly proof: "passed" | "failed" | "not_run" | null;
  /** Why the proof is `not_run`. Otherwise null. */
  readonly unverified: Unverified | null;
  /** The edits that were refused and not made good: each is a path, or a command. */
  readonly refused: readonly string[];
  /** Null if it isn't saved. */
  readonly session: string | null;
  /** Of the whole session. */
  readonly usage: Usage;
}

/** Those of a sub-agent have its number as `agent`. */
export type AgentEvent = { readonly agent?: number } & (
  | { readonly type: "model"; readonly id: string; readonly kind: TaskKind }
  | { readonly type: "packet"; readonly tokens: number; readonly files: readonly string[] }
  | { readonly type: "text"; readonly delta: string }
  /** The text since the last message is void. */
  | { readonly type: "retry"; readonly reason: string }
  | { readonly type: "message"; readonly text: string; readonly usage: Usage }
  | { readonly type: "tool_call"; readonly id: string; readonly name: string; readonly input: unknown }
  | ({
      readonly type: "tool_result";
      readonly id: string;
      readonly name: string;
      readonly diff?: string;
    } & ToolOutput)
  | { readonly type: "rules"; readonly sources: readonly string[] }
  | { readonly type: "compacted"; readonly messages: number }
  | ({ readonly type: "done" } & Outcome)
);

export interface ModelArm extends Arm {
  /** The loop does its own retrying, so the model should do none. */
  open(): Promise<Pick<Model, "generate">>;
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

  readonly permission?: PermissionSettings;
  /** More that no tool may touch, such as the folder of the settings. */
  readonly protectedPaths?: readonly string[];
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
  readonly onEvent?: (event: AgentEvent) => void;
}

export interface Agent {
  readonly session: Session;
  readonly isIncognito: boolean;
  /** Works until the task is done. An abort resolves with `interrupted`. Calls take turns. */
  send(prompt: string, options?: { readonly signal?: AbortSignal }): Promise<Outcome>;
  /** From now on, saves no session and updates no score. */
  goIncognito(): void;
  close(): Promise<void>;
}
