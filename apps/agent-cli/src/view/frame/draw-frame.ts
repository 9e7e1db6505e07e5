import { dialogLines, paint, type Size } from "@gromit/terminal/inline";
import type { Chat } from "../chat.js";
import { drawBox, drawQueue, drawSuggestions, measureFooterWidth } from "./draw-input.js";
import { drawArriving, drawSpinner } from "./draw-progress.js";
import { drawStatus } from "./draw-status.js";

/** The last lines of the transcript stay in view above a long question. */
const TRANSCRIPT_ROWS = 2;

/** All that is redrawn below the transcript. */
export function drawFrame(chat: Chat, size: Size): string[] {
  const bottom = [
    "",
    ...drawActivity(chat),
    ...drawQueue(chat.work.waiting, size.width),
    ...drawInput(chat, size),
  ];
  const room = { width: size.width, height: Math.max(1, size.height - bottom.length - TRANSCRIPT_ROWS) };
  return [...drawTop(chat, room), ...bottom];
}

function drawTop({ pager, dialogs, transcript }: Chat, room: Size): string[] {
  if (pager) return pager.draw(room);
  if (dialogs.current) return ["", ...dialogLines(dialogs.current, { ...room, height: room.height - 1 })];
  return drawArriving(transcript, room.width).slice(-room.height);
}

function drawInput({ input, questions, conversation, dialogs, isAsking }: Chat, size: Size): string[] {
  const { editor, completion } = input;
  const footer =
    completion.isOpen && !isAsking
      ? drawSuggestions(completion)
      : drawStatus(conversation, measureFooterWidth(size.width));
  if (questions.reason) return drawBox({ kind: "reason", editor: questions.reason.editor, footer }, size);
  // A long draft mustn't crowd out a question.
  const room = dialogs.current ? { ...size, height: size.height / 3 } : size;
  return drawBox(
    { kind: editor.text.trimStart().startsWith("!") ? "command" : "prompt", editor, footer },
    room,
  );
}

function drawActivity({ work, transcript, pager, isAsking }: Chat): string[] {
  if (isAsking) return pager ? [paint("yellow", "A question is waiting. Ctrl+O shows it.")] : [];
  return work.current ? [drawSpinner(work.current, transcript)] : [];
}
