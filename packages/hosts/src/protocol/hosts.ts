import type { Environment, HostName } from "../contract.js";

export type EventKind = "start" | "agent-start" | "prompt" | "before-tool" | "tool" | "compact" | "stop";

export interface Host {
  readonly events: Readonly<Record<string, EventKind>>;
  /** Names the folder that the host was started in. */
  readonly launchVariable?: string;
  /** The `cwd` of a tool's event is where a shell command ended, not where it began. */
  readonly followsCd?: boolean;
  /** The `cwd` of a tool's event is the folder that the model chose for that call. */
  readonly givesCallFolder?: boolean;
  /** The most context that it takes from one event, as `measure` counts. */
  readonly cap: number;
  measure(text: string): number;
  /** What becomes of the guide at a compaction: a start event follows, it stays in the context, or we must send it again. */
  readonly afterCompaction: "starts" | "keeps" | "loses";
  /** It throws away our answer to a start event with this `source`. */
  readonly dropsStartAfter?: string;
  /** Its sub-agents' events have no id, so they are known by falling within a call of this tool. */
  readonly delegatingTool?: string;
  /** It announces no automatic compaction, and a message in its transcript that starts so is the only sign. */
  readonly summaryMark?: string;
  reply(event: string, context: string): object;
  /** Makes an agent that is about to stop go on. */
  keepGoing(reason: string): object;
}

const claudeReply: Host["reply"] = (hookEventName, additionalContext) => ({
  hookSpecificOutput: { hookEventName, additionalContext },
});

/** The others differ from Claude Code only as they say. Where one states no cap, it gets this one. */
const CLAUDE_LIKE: Host = {
  events: {
    SessionStart: "start",
    SubagentStart: "agent-start",
    UserPromptSubmit: "prompt",
    PreToolUse: "before-tool",
    PostToolUse: "tool",
    PostToolUseFailure: "tool",
    PostToolBatch: "tool",
    PostCompact: "compact",
    Stop: "stop",
  },
  cap: 10_000,
  measure: (text) => text.length,
  afterCompaction: "starts",
  reply: claudeReply,
  keepGoing: (reason) => ({ decision: "block", reason }),
};

/** Gemini CLI would show the model `Promise&lt;T&gt;`. */
function replaceAngleBrackets(text: string): string {
  const replaced = text.replaceAll("<", "‹").replaceAll(">", "›");
  return replaced === text
    ? text
    : `${replaced}\n\nAbove, ‹ and › stand for the ASCII less-than and greater-than signs.`;
}

export const HOSTS: Readonly<Record<HostName, Host>> = {
  claude: { ...CLAUDE_LIKE, launchVariable: "CLAUDE_PROJECT_DIR", followsCd: true },
  codex: {
    ...CLAUDE_LIKE,
    givesCallFolder: true,
    // About 2,500 tokens. Bytes follow tokens better than characters do, and code has about three to each.
    cap: 7500,
    measure: (text) => Buffer.byteLength(text),
  },
  gemini: {
    ...CLAUDE_LIKE,
    events: {
      SessionStart: "start",
      BeforeAgent: "prompt",
      BeforeTool: "before-tool",
      AfterTool: "tool",
      PreCompress: "compact",
      AfterAgent: "stop",
    },
    launchVariable: "GEMINI_PROJECT_DIR",
    afterCompaction: "loses",
    dropsStartAfter: "clear",
    delegatingTool: "invoke_agent",
    summaryMark: "<state_snapshot>",
    reply: (event, context) => claudeReply(event, replaceAngleBrackets(context)),
    keepGoing: (reason) => ({ decision: "deny", reason }),
  },
  cursor: {
    ...CLAUDE_LIKE,
    events: {
      sessionStart: "start",
      beforeSubmitPrompt: "prompt",
      postToolUse: "tool",
      preCompact: "compact",
      stop: "stop",
    },
    launchVariable: "CURSOR_PROJECT_DIR",
    afterCompaction: "keeps",
    reply: (_, context) => ({ additional_context: context }),
    keepGoing: (reason) => ({ followup_message: reason }),
  },
  // Our plugin sends its events in Claude Code's form.
  opencode: { ...CLAUDE_LIKE, afterCompaction: "loses" },
  copilot: {
    ...CLAUDE_LIKE,
    events: { ...CLAUDE_LIKE.events, PreCompact: "compact" },
    afterCompaction: "loses",
    // The command reads the keys at the top, and VS Code those within.
    reply: (event, additionalContext) => ({ additionalContext, ...claudeReply(event, additionalContext) }),
    keepGoing: (reason) => ({
      decision: "block",
      reason,
      hookSpecificOutput: { hookEventName: "Stop", decision: "block", reason },
    }),
  },
};

export const HOST_NAMES = Object.keys(HOSTS) as readonly HostName[];

export const isDisabled = (env: Environment) => /^(?:1|true|yes)$/i.test(env.GROMIT_DISABLE ?? "");
