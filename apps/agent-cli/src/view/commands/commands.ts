import type { Skill } from "@gromit/agent";
import { MODE_DESCRIPTIONS } from "@gromit/agent/internal";
import { plain } from "@gromit/terminal/inline";
import { describeSkills } from "../../describe-skills.js";
import type { Chat } from "../chat.js";
import type { CommandSuggestion, Suggestion } from "../input/suggestions.js";
import { showDiff, undoTurn } from "./changes.js";
import {
  clearConversation,
  compactConversation,
  resumeConversation,
  startConversation,
} from "./conversations.js";
import { formatHelp } from "./help.js";
import { changeModel } from "./models.js";
import { changeMode } from "./modes.js";

interface CommandUsage {
  readonly name: string;
  /** Without one, it isn't listed. */
  readonly description?: string;
  readonly argument?: {
    readonly name: string;
    readonly isSentence?: boolean;
    readonly choices?: readonly Suggestion[];
  };
}

/** Waits its turn behind the work. */
interface QueuedCommand extends CommandUsage {
  run(chat: Chat, argument: string | undefined, signal: AbortSignal): Promise<void>;
}

/** Runs at once, also during the work. */
interface ImmediateCommand extends CommandUsage {
  runNow(chat: Chat, argument?: string): void;
}

type Command = QueuedCommand | ImmediateCommand;

const MODE_CHOICES = Object.entries(MODE_DESCRIPTIONS).map(([text, description]) => ({ text, description }));

const COMMANDS: readonly Command[] = [
  { name: "/diff", description: "show all that it has changed", run: showDiff },
  { name: "/undo", description: "put back the files that its last turn changed", run: undoTurn },
  {
    name: "/mode",
    argument: { name: "name", choices: MODE_CHOICES },
    description: "change what it may do unasked",
    runNow: changeMode,
  },
  { name: "/model", argument: { name: "name" }, description: "change the model", run: changeModel },
  {
    name: "/compact",
    argument: { name: "focus", isSentence: true },
    description: "summarise the conversation, to free the context",
    run: compactConversation,
  },
  { name: "/new", description: "start another conversation", run: startConversation },
  { name: "/clear", description: "start another, and clear the screen", run: clearConversation },
  {
    name: "/resume",
    argument: { name: "id" },
    description: "go on with a saved session",
    run: resumeConversation,
  },
  {
    name: "/skills",
    description: "list the skills; /name runs one",
    runNow: (chat) => chat.say([plain(describeSkills(chat.wired.skills))]),
  },
  {
    name: "/help",
    description: "list the commands and keys",
    runNow: (chat) => chat.say(formatHelp(COMMANDS)),
  },
  { name: "/quit", description: "leave, as Ctrl+D does", runNow: (chat) => chat.quit() },
  { name: "/exit", runNow: (chat) => chat.quit() },
];

/** A sentence that only starts like a command is a prompt. */
export function findCommand(message: string): { command: Command; argument?: string } | undefined {
  const [name = "", ...words] = message.trim().split(/\s+/);
  const command = COMMANDS.find((each) => each.name === name.toLowerCase());
  if (!command) return undefined;
  if (words.length === 0) return { command };
  const fits = command.argument && (command.argument.isSentence || words.length === 1);
  return fits ? { command, argument: words.join(" ") } : undefined;
}

/** All that can follow a slash. A command hides a skill of its name. */
export function listCommandSuggestions(skills: readonly Skill[]): CommandSuggestion[] {
  const ofCommands = COMMANDS.map(({ name, description, argument }) => ({
    text: name,
    description,
    choices: argument?.choices,
  }));
  const ofSkills = skills.map(({ name, description }) => ({ text: `/${name}`, description }));
  return [
    ...ofCommands.filter(({ description }) => description),
    ...ofSkills.filter(({ text }) => !findCommand(text)),
  ];
}
