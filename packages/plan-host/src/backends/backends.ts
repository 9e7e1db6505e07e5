import { GromitError, isGromitError } from "@gromit/errors";
import type { Operation, Temperature } from "@gromit/plan";
import type { AgentCommand, AgentTurn, Backend, Conversations, PlanModel, Role } from "../contract.js";
import { composePrompt, getRole } from "./prompt.js";

const TEMPERATURES: Readonly<Record<Temperature, number | undefined>> = {
  low: 0.1,
  normal: undefined,
  high: 1,
};
/** The others hold their task's turn, and so would wait for ever on an agent that used its tools. */
const TALK: readonly Operation[] = ["explain-project", "route-message"];
/** Of a model's context. The rest is for its answer. */
const PROMPT_SHARE = 2 / 3;

/** `modelFor` is called when a model is first needed, so that browsing needs none. */
export function createModelBackend({ modelFor }: { modelFor(role: Role): Promise<PlanModel> }): Backend {
  return {
    runtime: {
      async getPromptLimit(operation) {
        const { contextSize } = await modelFor(getRole(operation));
        return contextSize && Math.floor(contextSize * PROMPT_SHARE);
      },
      async call(request) {
        const { system, text, format } = composePrompt(request);
        const model = await modelFor(getRole(request.operation));
        const temperature = TEMPERATURES[request.temperature];
        const reply = await model.generate({
          system,
          messages: [{ role: "user", text }],
          format,
          temperature,
          signal: request.signal,
        });
        if (reply.finish !== "length") return { value: reply.text };
        throw new GromitError("MODEL_OUTPUT_INVALID", "The model's answer reached its limit of tokens.", {
          remedy: "Split the node into smaller ones, or use another model.",
        });
      },
    },
  };
}

export function createAgentBackend(options: {
  agent: AgentCommand;
  models?: Partial<Record<Role, string>>;
  conversations: Conversations;
  /** The command line of an MCP server for the plan. Without it, each prompt stands alone. */
  tools?: readonly string[];
}): Backend {
  const { agent, models = {}, conversations } = options;
  const tools = agent.takesTools ? options.tools : undefined;

  async function converse(taskId: string, turn: AgentTurn): Promise<string> {
    const known = await conversations.get(taskId, agent.name);
    const { text, session } = await agent.ask({ ...turn, tools, session: known }).catch((error) => {
      // The agent may have pruned it. All that matters is in the plan, so a new one will do.
      const isForgotten =
        known && isGromitError(error, "COMMAND_FAILED") && /session|conversation/i.test(error.message);
      return isForgotten ? agent.ask({ ...turn, tools }) : Promise.reject(error);
    });
    if (session !== known) await conversations.set(taskId, agent.name, session);
    return text;
  }

  return {
    runtime: {
      async call(request) {
        const { operation, context, signal } = request;
        const { system, text } = composePrompt(request);
        const turn = {
          prompt: `${system}\n\n${text}`,
          model: models[getRole(operation)] ?? models.default,
          signal,
        };
        return {
          value:
            tools && TALK.includes(operation)
              ? await converse(context.taskId, turn)
              : (await agent.ask(turn)).text,
        };
      },
    },
    drive: tools && ((taskId, prompt, signal) => converse(taskId, { prompt, model: models.default, signal })),
  };
}
