import { exitOnSignal, SIGNAL_EXIT_CODES } from "@gromit/terminal";
import { type Key, nameChord, paint } from "@gromit/terminal/inline";
import type { Chat } from "./chat.js";
import { toggleIncognito } from "./commands/conversations.js";
import { findNextMode } from "./commands/modes.js";
import { submit } from "./commands/submit.js";
import { measureTextWidth } from "./frame/draw-input.js";
import { Pager } from "./transcript/pager.js";

/** These work whatever is on the screen, and none of them answers a question with a yes. */
const GLOBAL_KEYS: Readonly<Record<string, (chat: Chat) => void>> = {
  "ctrl-c": pressCtrlC,
  escape: pressEscape,
  "ctrl-x": toggleIncognito,
  "ctrl-o": togglePager,
  "ctrl-l": ({ screen }) => screen.clear(),
  "shift-tab": ({ conversation }) => conversation.setMode(findNextMode(conversation.mode)),
};

export function pressKey(chat: Chat, key: Key): void {
  const act = GLOBAL_KEYS[nameChord(key)];
  if (act) act(chat);
  else if (chat.pager) pressInPager(chat, chat.pager, key);
  else pressInView(chat, key);
  chat.screen.redraw();
}

/** Any other key closes it. Text goes on to the box, but an Enter sends and answers nothing. */
function pressInPager(chat: Chat, pager: Pager, key: Key): void {
  if (pager.press(key)) return;
  chat.pager = undefined;
  if (key.text !== undefined) pressInView(chat, key);
}

function pressInView(chat: Chat, key: Key): void {
  const { input, questions, dialogs } = chat;
  const width = measureTextWidth(chat.screen.size.width);
  if (questions.reason) questions.pressInReason(key, width);
  else if (dialogs.press(key)) input.completion.close();
  else if (key.name === "ctrl-d" && input.editor.text.trim() === "") chat.quit();
  else {
    const message = input.press(key, width);
    if (message !== undefined) submit(chat, message);
  }
}

function pressEscape(chat: Chat): void {
  const { completion } = chat.input;
  if (chat.pager) chat.pager = undefined;
  else if (completion.isOpen && !chat.isAsking) completion.close();
  else chat.interrupt();
}

/** Stops the work, or else clears the box, or else quits. Work that won't stop doesn't prevent that. */
function pressCtrlC(chat: Chat): void {
  const { work, input, pager } = chat;
  chat.pager = undefined;
  if (work.current?.stop.signal.aborted) exitOnSignal("SIGINT");
  else if (work.current) chat.interrupt();
  else if (pager) return;
  else if (input.editor.text.trim() !== "") input.clear();
  else {
    process.exitCode = SIGNAL_EXIT_CODES.SIGINT;
    chat.quit();
  }
}

function togglePager(chat: Chat): void {
  const listExpandables = () => chat.transcript.listExpandables();
  const newest = listExpandables().at(-1);
  if (chat.pager) chat.pager = undefined;
  else if (newest) chat.pager = new Pager(newest, listExpandables);
  else chat.say([paint("dim", "Nothing has been cut, so there is nothing to expand.")]);
}
