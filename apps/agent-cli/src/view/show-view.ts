import { once } from "node:events";
import type { Session } from "@gromit/agent";
import type { Warn } from "@gromit/errors";
import { InlineScreen, withKeyboard } from "@gromit/terminal/inline";
import type { Wired } from "../wiring.js";
import { Chat } from "./chat.js";
import { listCommandSuggestions } from "./commands/commands.js";
import { greet, openSession, resumeConversation } from "./commands/conversations.js";
import { sendMessage } from "./commands/submit.js";
import { drawFrame } from "./frame/draw-frame.js";
import { SPINNER_INTERVAL_MS } from "./frame/draw-progress.js";
import { pressKey } from "./keys.js";

export async function showView(
  wired: Wired,
  { session, picks, warnings }: { session?: Session; picks: boolean; warnings: { to: Warn } },
): Promise<void> {
  const quit = new AbortController();
  const hasQuit = once(quit.signal, "abort");
  const chat = new Chat({
    wired,
    screen: new InlineScreen(process.stdout),
    commands: listCommandSuggestions(wired.skills),
    send: sendMessage,
    quit: () => quit.abort(),
  });
  const warnOutsideView = warnings.to;
  warnings.to = ({ message }) => chat.warn(message);
  greet(chat);
  await chat.input.history.load();
  await (session ? openSession(chat, session) : chat.conversation.open());

  if (picks) void chat.work.run(async () => void (await resumeConversation(chat)));
  try {
    await showUntil(chat, hasQuit);
  } finally {
    warnings.to = warnOutsideView;
    chat.interrupt();
    await chat.input.history.finishSaving();
    await chat.conversation.close();
  }
}

async function showUntil(chat: Chat, hasQuit: Promise<unknown>): Promise<void> {
  const { screen, work } = chat;
  const spinning = setInterval(() => work.current && !chat.isAsking && screen.redraw(), SPINNER_INTERVAL_MS);
  try {
    await withKeyboard({ output: process.stdout, isInline: true, onKey: (key) => pressKey(chat, key) }, () =>
      screen.showUntil((size) => drawFrame(chat, size), hasQuit),
    );
  } finally {
    clearInterval(spinning);
  }
}
