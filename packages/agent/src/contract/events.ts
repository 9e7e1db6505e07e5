import type { Usage } from "@gromit/models/contract";
import type { TaskKind } from "@gromit/router/contract";
import type { EditedText } from "./permissions.js";
import type { ToolOutput } from "./tools.js";

/** Why a proof neither passed nor failed. */
export type Unverified = "refused" | "no_command" | "no_tests" | "failed_before" | "stopped";

export interface Outcome {
  /** The model's last words. */
  readonly text: string;
  /** `declined` means that the user said no to a call. */
  readonly stop: "done" | "max_turns" | "interrupted" | "declined";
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
  | { readonly type: "reasoning"; readonly delta: string }
  /** How much of the model's context the conversation fills. */
  | { readonly type: "context"; readonly tokens: number; readonly size: number }
  /** Whole lines of a call that is still running, redacted. Its result has them again. */
  | { readonly type: "output"; readonly id: string; readonly delta: string }
  /** Only among a saved session's past events. */
  | { readonly type: "prompt"; readonly text: string }
  /** A line for the user. */
  | { readonly type: "notice"; readonly text: string }
  /** The text since the last message is void. */
  | { readonly type: "retry"; readonly reason: string }
  | { readonly type: "message"; readonly text: string; readonly usage: Usage }
  | { readonly type: "tool_call"; readonly id: string; readonly name: string; readonly input: unknown }
  | ({
      readonly type: "tool_result";
      readonly id: string;
      readonly name: string;
      readonly diff?: string;
      readonly edited?: EditedText;
      /** If `text` was cut. */
      readonly fullText?: string;
    } & ToolOutput)
  | { readonly type: "rules"; readonly sources: readonly string[] }
  | { readonly type: "compacted"; readonly messages: number }
  | ({ readonly type: "done" } & Outcome)
);
