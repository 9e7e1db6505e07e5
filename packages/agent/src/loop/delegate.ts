import type { TaskKind } from "@gromit/router/contract";
import type { AgentEvent } from "../contract.js";
import { refuse } from "../tools/define.js";
import type { RunSubAgent } from "../tools/sub-agents.js";
import type { ToolContext } from "../tools/tool-context.js";
import { createConversation, type Shared } from "./conversation.js";
import { Task } from "./task.js";

const MAX_TURNS = 20;

/** A sub-agent has its own history, packet and model, and its parent's permissions. It starts no others. */
export function subAgentRunner(
  shared: Shared,
  parent: {
    emit(event: AgentEvent): void;
    willWrite: ToolContext["willWrite"];
    classify(text: string): TaskKind;
  },
): RunSubAgent {
  return async (prompt, { number, owners, signal }) => {
    const conversation = createConversation(shared, {
      emit: (event) => parent.emit({ ...event, agent: number }),
      async willWrite(path, before) {
        const owner = owners.get(path.toLowerCase()) ?? number;
        if (owner !== number)
          throw refuse(`Agent ${owner} is writing ${path}.`, "Leave it, and say what it needs.");
        owners.set(path.toLowerCase(), number);
        await parent.willWrite(path, before);
      },
    });
    const maxTurns = Math.min(MAX_TURNS, shared.maxTurns ?? MAX_TURNS);
    const { text, stop } = await (
      await Task.open(conversation, { prompt, kind: parent.classify(prompt), maxTurns, signal })
    ).run();
    return stop === "max_turns" ? `It stopped unfinished, after ${maxTurns} turns. ${text}` : text;
  };
}
