import { GromitError } from "@gromit/errors";
import type { Chat } from "../chat.js";
import type { Step } from "../work-queue.js";
import { findCommand } from "./commands.js";

/** Takes what the user has sent from the box. */
export function submit(chat: Chat, message: string): void {
  chat.input.history.add(message, { isPrivate: chat.conversation.isIncognito });
  const { command, argument } = findCommand(message) ?? {};
  if (!command || !("runNow" in command)) {
    chat.work.add(message);
    return;
  }
  chat.transcript.printPrompt(message);
  try {
    command.runNow(chat, argument);
  } catch (error) {
    chat.showError(error);
  }
}

/** Carries out a message whose turn has come. */
export async function sendMessage(chat: Chat, message: string, signal: AbortSignal): ReturnType<Step> {
  chat.transcript.printPrompt(message);
  const { command, argument } = findCommand(message) ?? {};
  if (command && "run" in command) await command.run(chat, argument, signal);
  else if (message.startsWith("!")) await runShellCommand(chat, message.slice(1).trim(), signal);
  else {
    const agent = await chat.conversation.ensureOpen();
    const { stop } = await agent.send(message, { signal });
    // What waits was written before the user said no.
    if (stop === "declined") return "halt";
  }
  return undefined;
}

async function runShellCommand(chat: Chat, command: string, signal: AbortSignal): Promise<void> {
  if (command === "")
    throw new GromitError("INVALID_ARGUMENT", "There is no command after the !.", {
      remedy: "Write one, such as !git status.",
    });
  const agent = await chat.conversation.ensureOpen();
  await agent.runCommand(command, { signal });
}
