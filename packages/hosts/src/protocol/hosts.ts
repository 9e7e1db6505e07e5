import type { HostName } from "../contract.js";

export type EventKind = "start" | "agent-start" | "prompt" | "tool" | "compact";

export interface Host {
  readonly events: Readonly<Record<string, EventKind>>;
  /** Names the folder that the host was started in. */
  readonly launchVariable?: string;
  /** The `cwd` of its events is where a shell command ended, not where it began. */
  readonly followsCd?: boolean;
  /** The most context that it takes from one event, as `measure` counts. */
  readonly cap: number;
  measure(text: string): number;
  /** What becomes of the guide at a compaction: a start event follows, it stays in the context, or we must send it again. */
  readonly afterCompaction: "starts" | "keeps" | "loses";
  reply(event: string, context: string): object;
}

const characters = (text: string) => text.length;
const claudeReply: Host["reply"] = (hookEventName, additionalContext) => ({
  hookSpecificOutput: { hookEventName, additionalContext },
});
const CLAUDE_EVENTS: Host["events"] = {
  SessionStart: "start",
  SubagentStart: "agent-start",
  UserPromptSubmit: "prompt",
  PostToolUse: "tool",
  PostToolBatch: "tool",
  PostCompact: "compact",
};

export const HOSTS: Readonly<Record<HostName, Host>> = {
  claude: {
    events: CLAUDE_EVENTS,
    launchVariable: "CLAUDE_PROJECT_DIR",
    followsCd: true,
    cap: 10_000,
    measure: characters,
    afterCompaction: "starts",
    reply: claudeReply,
  },
  codex: {
    events: CLAUDE_EVENTS,
    // About 2,500 tokens. Bytes follow tokens better than characters do, and code has about three to each.
    cap: 7500,
    measure: (text) => Buffer.byteLength(text),
    afterCompaction: "starts",
    reply: claudeReply,
  },
  gemini: {
    events: { SessionStart: "start", BeforeAgent: "prompt", AfterTool: "tool", PreCompress: "compact" },
    launchVariable: "GEMINI_PROJECT_DIR",
    // It states no cap.
    cap: 10_000,
    measure: characters,
    afterCompaction: "loses",
    reply: claudeReply,
  },
  cursor: {
    events: {
      sessionStart: "start",
      beforeSubmitPrompt: "prompt",
      postToolUse: "tool",
      preCompact: "compact",
    },
    launchVariable: "CURSOR_PROJECT_DIR",
    cap: 10_000,
    measure: characters,
    afterCompaction: "keeps",
    reply: (_, context) => ({ additional_context: context }),
  },
};

export const HOST_NAMES = Object.keys(HOSTS) as readonly HostName[];
