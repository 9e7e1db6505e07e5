import type { AssistantMessage } from "@gromit/models/contract";
import type { AgentEvent, Session } from "../contract.js";

const NO_USAGE = { input: 0, cached: 0, output: 0 };
const PACKET_START = /\n\n# \w+ packet: /;

/** A saved conversation as the events that show it again: prompts, answers, and calls with their results. */
export function listPastEvents({ messages }: Session): AgentEvent[] {
  const toolNames = new Map<string, string>();

  function listOwnEvents({ parts }: AssistantMessage): AgentEvent[] {
    return parts.flatMap((part): AgentEvent[] => {
      if (part.type !== "call")
        return part.type === "text" ? [{ type: "message", text: part.text, usage: NO_USAGE }] : [];
      toolNames.set(part.id, part.name);
      return [{ type: "tool_call", id: part.id, name: part.name, input: part.input }];
    });
  }

  return messages.flatMap((message): AgentEvent[] => {
    if (message.role === "assistant") return listOwnEvents(message);
    if (message.role === "tool") {
      const { id, text, failed = false, shown } = message;
      return [
        {
          type: "tool_result",
          id,
          name: toolNames.get(id) ?? "",
          text,
          failed,
          ...(shown && { diff: shown }),
        },
      ];
    }
    // What the loop itself said has an empty `shown`. A message of the first release has none.
    const text = message.shown ?? message.text.split(PACKET_START, 1).join("");
    return text ? [{ type: "prompt", text }] : [];
  });
}
