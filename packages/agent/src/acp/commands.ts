import type { AvailableCommand } from "@agentclientprotocol/sdk";
import { fence, inlineCode, listSome } from "@gromit/text/internal";
import type { Agent, Undone } from "../contract.js";
import type { AcpProject } from "./project.js";

const MAX_UNDONE_NAMED = 10;

interface Context {
  readonly agent: Agent;
  readonly project: AcpProject;
  readonly signal: AbortSignal;
}

interface Command extends AvailableCommand {
  /** Resolves to Markdown for the user. */
  run(words: string, context: Context): Promise<string>;
}

const COMMANDS: readonly Command[] = [
  {
    name: "diff",
    description: "Show all that the agent has changed",
    async run(_, { agent }) {
      const diff = await agent.diff();
      return diff ? fence(diff.replaceAll("\r\n", "\n").trimEnd(), "diff") : "The agent has changed nothing.";
    },
  },
  {
    name: "undo",
    description: "Put back the files that the last prompt changed",
    run: async (_, { agent }) => describeUndone(await agent.undo()).join("\n\n"),
  },
  {
    name: "compact",
    description: "Summarise the conversation so far",
    input: { hint: "what to keep" },
    run: async (focus, { agent, signal }) =>
      (await agent.compact({ focus, signal })) ? "" : "Nothing was compacted.",
  },
  {
    name: "model",
    description: "List the models, or change to one",
    input: { hint: "provider/model, or auto" },
    async run(name, { project: { models } }) {
      if (name) return `Using ${(await models?.use(name))?.join(", ")}.`;
      return ((await models?.list()) ?? []).map((id) => `- ${inlineCode(id)}`).join("\n");
    },
  },
];

const listOwnCommands = ({ models }: AcpProject) => COMMANDS.filter(({ name }) => name !== "model" || models);

export function listCommands(project: AcpProject): AvailableCommand[] {
  const own = listOwnCommands(project).map(({ run: _, ...command }) => command);
  const skills = (project.skills ?? []).filter(({ name }) => !own.some((command) => command.name === name));
  return [
    ...own,
    ...skills.map(({ name, description }) => ({ name, description, input: { hint: "arguments" } })),
  ];
}

/** Undefined if the text is a prompt, as is a sentence that only starts like a command. */
export async function runCommand(text: string, context: Context): Promise<string | undefined> {
  const [, name, words = ""] = /^\/(\w+)(?:\s+(.*))?$/s.exec(text.trim()) ?? [];
  const command = listOwnCommands(context.project).find((each) => each.name === name);
  return command && (command.input || words === "") ? command.run(words, context) : undefined;
}

function describeUndone(undone: Undone | undefined): string[] {
  if (!undone) return ["There is nothing to undo."];
  const { prompt, restored, kept, backup } = undone;
  return [
    restored.length > 0
      ? `Undid "${prompt}": ${listSome(restored, MAX_UNDONE_NAMED)}.`
      : `Nothing of "${prompt}" was put back.`,
    ...kept.map(({ path, reason }) => `Left ${path} as it is: ${reason}.`),
    ...(backup ? [`What was replaced is in ${backup}.`] : []),
  ];
}
