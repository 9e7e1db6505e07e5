import { paint } from "@gromit/terminal/inline";
import type { Chat } from "../chat.js";

const AUTO = "auto";

/** With no name, the user picks one. */
export async function changeModel(chat: Chat, name?: string): Promise<void> {
  const { conversation, wired } = chat;
  const chosen = name ?? (await pickModel(chat));
  if (chosen === undefined) return;
  const ids = await wired.models.use(chosen);
  const inUse = ids.join(", ");
  const isRouted = ids.length > 1;
  conversation.model = isRouted ? AUTO : inUse;
  // It was measured against another model's size.
  conversation.context = undefined;
  chat.say([paint("dim", isRouted ? `The router picks from ${inUse}.` : `The model is ${inUse}.`)]);
}

async function pickModel({ wired, dialogs, conversation }: Chat): Promise<string | undefined> {
  const names = new Set([...(await wired.models.list()), AUTO]);
  const label = (name: string) => {
    if (name === AUTO) return `${AUTO} (the router picks one for each task)`;
    return name === conversation.model ? `${name} (in use)` : name;
  };
  return dialogs.choose("Use which model? For another, type /model provider/name.", [...names], label);
}
