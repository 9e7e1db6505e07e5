import { dialogLines, paint, type Size } from "@gromit/terminal/inline";
import type { Chat } from "../chat.js";
import { drawPromptBox, drawQueue, drawReasonBox, drawSuggestions } from "./draw-input.js";
import { drawArriving, drawSpinner } from "./draw-progress.js";
import { drawStatus } from "./draw-status.js";

/** The last lines of the transcript stay in view above a long question. */
const TRANSCRIPT_ROWS = 2;

/** All that is redrawn below the transcript. */
export function drawFrame(chat: Chat, size: Size): string[] {
  const bottom = drawBottom(chat, size);
  const room = { width: size.width, height: Math.max(1, size.height - bottom.length - TRANSCRIPT_ROWS) };
  return [...drawTop(chat, room), ...bottom];
}

function drawTop({ pager, dialogs, transcript }: Chat, room: Size): string[] {
  if (pager) return pager.draw(room);
  if (dialogs.current) return ["", ...dialogLines(dialogs.current, { ...room, height: room.height - 1 })];
  return drawArriving(transcript, room.width).slice(-room.height);
}

function drawBottom(chat: Chat, size: Size): string[] {
  const { input, questions, work, conversation, dialogs } = chat;
  const hasMenu = input.completion.isOpen && !chat.isAsking;
  // A long draft mustn't crowd out a question.
  const boxSize = dialogs.current ? { ...size, height: size.height / 3 } : size;
  return [
    "",
    ...drawActivity(chat),
    ...drawQueue(work.waiting, size.width),
    ...(questions.reason
      ? drawReasonBox(questions.reason.editor, size)
      : drawPromptBox(input.editor, boxSize)),
    ...(hasMenu ? drawSuggestions(input.completion) : drawStatus(conversation, size.width)),
  ];
}

function drawActivity({ work, transcript, pager, isAsking }: Chat): string[] {
  if (isAsking) return pager ? [paint("yellow", "A question is waiting. Ctrl+O shows it.")] : [];
  return work.current ? [drawSpinner(work.current, transcript)] : [];
}
