import type * as acp from "@agentclientprotocol/sdk";
import { fence } from "@gromit/text";
import type { AgentEvent, EditedText, Question } from "../contract.js";
import { describeCall, describeOutcome, describeStep } from "../wording.js";

const TOOLS_BY_KIND: Readonly<Partial<Record<acp.ToolKind, readonly string[]>>> = {
  read: ["read", "show", "skill"],
  edit: ["edit", "write"],
  search: ["list", "glob", "grep", "find", "brief", "refs", "impact", "recall"],
  execute: ["bash"],
  think: ["agents"],
};
/** Each update replaces a call's content, so it holds the end of all that was printed. */
const MAX_LIVE_LENGTH = 8000;

type EventOf<Type> = Extract<AgentEvent, { type: Type }>;

interface Options {
  readonly client: acp.AgentContext;
  readonly sessionId: string;
  locate(path: string): string;
}

const toText = (text: string) => ({ type: "text" as const, text });
const toBlock = (text: string, language = "text"): acp.ToolCallContent => ({
  type: "content",
  content: toText(fence(text.replaceAll("\r\n", "\n").trimEnd(), language)),
});

/** Turns an agent's events into an editor's updates, in order. */
export function createUpdates({ client, sessionId, locate }: Options) {
  /** A model's ids may come again, and an editor's must not. */
  const openCalls = new Map<string, { toolCallId: string; output: string }>();
  const nameCall = ({ agent, id }: { agent?: number; id?: string }) => `${agent} ${id}`;
  let callCount = 0;
  let hasStreamed = false;
  let sent = Promise.resolve();

  function send(update: acp.SessionUpdate): void {
    // If the editor has gone, its connection closes, and that ends the work.
    sent = sent.then(() => client.notify("session/update", { sessionId, update })).catch(() => {});
  }
  const sendText = (text: string) => send({ sessionUpdate: "agent_message_chunk", content: toText(text) });
  const say = (text: string | undefined) => void (text && sendText(`\n\n${text}\n\n`));
  const toDiff = ({ path, before, after }: EditedText): acp.ToolCallContent => ({
    type: "diff",
    path: locate(path),
    oldText: before ?? null,
    newText: after,
  });

  function describeTool(name: string, input: unknown) {
    const { path } = Object(input);
    const kinds = Object.keys(TOOLS_BY_KIND) as acp.ToolKind[];
    return {
      title: describeCall(name, input),
      kind: kinds.find((kind) => TOOLS_BY_KIND[kind]?.includes(name)) ?? "other",
      locations: typeof path === "string" ? [{ path: locate(path) }] : [],
      rawInput: input,
    };
  }

  function showCall(event: EventOf<"tool_call">): void {
    const toolCallId = `call-${++callCount}`;
    openCalls.set(nameCall(event), { toolCallId, output: "" });
    send({
      sessionUpdate: "tool_call",
      toolCallId,
      status: "pending",
      ...describeTool(event.name, event.input),
    });
  }

  function showOutput(event: EventOf<"output">): void {
    const call = openCalls.get(nameCall(event));
    if (!call) return;
    call.output = (call.output + event.delta).slice(-MAX_LIVE_LENGTH);
    send({
      sessionUpdate: "tool_call_update",
      toolCallId: call.toolCallId,
      status: "in_progress",
      content: [toBlock(call.output)],
    });
  }

  function showResult(event: EventOf<"tool_result">): void {
    const { toolCallId } = openCalls.get(nameCall(event)) ?? {};
    const { text, failed, diff, edited } = event;
    openCalls.delete(nameCall(event));
    // A saved session has an edit's diff, but not the file's whole text.
    const content = edited ? toDiff(edited) : diff ? toBlock(diff, "diff") : toBlock(text);
    if (toolCallId)
      send({
        sessionUpdate: "tool_call_update",
        toolCallId,
        status: failed ? "failed" : "completed",
        content: [content],
      });
  }

  function showOwnEvent(event: AgentEvent): void {
    if (event.type === "prompt") send({ sessionUpdate: "user_message_chunk", content: toText(event.text) });
    else if (event.type === "reasoning")
      send({ sessionUpdate: "agent_thought_chunk", content: toText(event.delta) });
    else if (event.type === "context")
      send({ sessionUpdate: "usage_update", used: event.tokens, size: event.size });
    else if (event.type === "text") sendText(event.delta);
    else if (event.type === "message" && !hasStreamed && event.text) sendText(event.text);
    else if (event.type === "done") say(describeOutcome(event));
    else if (event.type === "packet" || event.type === "rules")
      send({ sessionUpdate: "agent_thought_chunk", content: toText(`${describeStep(event)}\n\n`) });
    else say(describeStep(event));
    hasStreamed =
      event.type === "text" || (hasStreamed && event.type !== "message" && event.type !== "retry");
  }

  return {
    send,
    say,
    flush: () => sent,

    show(event: AgentEvent): void {
      if (event.type === "tool_call") showCall(event);
      else if (event.type === "output") showOutput(event);
      else if (event.type === "tool_result") showResult(event);
      // A sub-agent's words reach the user through its parent.
      else if (!event.agent) showOwnEvent(event);
    },

    /** With all of what is asked about, since a title is cut. */
    describeQuestion(question: Question): acp.ToolCallUpdate {
      const { tool, edited, command, isOpaque, reads, input = { path: reads } } = question;
      const whole =
        command !== undefined && !isOpaque
          ? toBlock(command, "sh")
          : toBlock(JSON.stringify(input, null, 2), "json");
      return {
        toolCallId: openCalls.get(nameCall(question))?.toolCallId ?? `call-${++callCount}`,
        ...describeTool(tool, input),
        content: [edited ? toDiff(edited) : whole],
      };
    },

    showAllowed: ({ toolCallId }: acp.ToolCallUpdate) =>
      send({ sessionUpdate: "tool_call_update", toolCallId, status: "in_progress" }),
  };
}
