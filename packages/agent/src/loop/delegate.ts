import type { TaskKind } from "@gromit/router/contract";
import type { AgentEvent } from "../contract.js";
import { refuse } from "../tools/define.js";
import type { RunSubAgent } from "../tools/sub-agents.js";
import { createConversation, type Shared } from "./conversation.js";
import { Task } from "./task.js";

const MAX_TURNS = 20;

/** A sub-agent has its own history, packet and model, and its parent's permissions. It starts no others. */
export function subAgentRunner(
  shared: Shared,
  parent: {
    emit(event: AgentEvent): void;
    classify(text: string): TaskKind;
  },
): RunSubAgent {
  return async (prompt, { number, owners, signal }) => {
    const askInTurn: Shared["askInTurn"] = (question) => shared.askInTurn({ ...question, agent: number });
    const conversation = createConversation(
      { ...shared, askInTurn },
      {
        emit: (event) => parent.emit({ ...event, agent: number }),
        async edit(edit, write) {
          const { path } = edit;
          const owner = owners.get(path.toLowerCase()) ?? number;
          if (owner !== number)
            throw refuse(`Agent ${owner} is writing ${path}.`, "Leave it, and say what it needs.");
          owners.set(path.toLowerCase(), number);
          await shared.changedFiles.edit(edit, write);
        },
      },
    );
    const maxTurns = Math.min(MAX_TURNS, shared.maxTurns ?? MAX_TURNS);
    const { text, stop } = await (
      await Task.open(conversation, { prompt, kind: parent.classify(prompt), maxTurns, signal })
    ).run();
    return stop === "max_turns" ? `It stopped unfinished, after ${maxTurns} turns. ${text}` : text;
  };
}
