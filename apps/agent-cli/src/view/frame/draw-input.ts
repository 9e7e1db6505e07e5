import { drawEditor, paint, plain, type Size, type TextEditor } from "@gromit/terminal/inline";
import { abbreviate, printableLine } from "@gromit/text/internal";
import type { Completion } from "../input/completion.js";

const MAX_TEXT_ROWS = 10;
const MAX_QUEUED_SHOWN = 3;
const MAX_SUGGESTIONS_SHOWN = 6;
const MARK_WIDTH = 2;

type Colour = "dim" | "magenta" | "yellow";

/** The room for text beside the box's mark. */
export const measureTextWidth = (width: number) => Math.max(1, width - MARK_WIDTH);

export function drawPromptBox(editor: TextEditor, size: Size): string[] {
  return editor.text.startsWith("!")
    ? drawBox(editor, size, { label: "shell command", colour: "magenta" })
    : drawBox(editor, size, { colour: "dim" });
}

export function drawReasonBox(editor: TextEditor, size: Size): string[] {
  return drawBox(editor, size, {
    label: "Why not? Enter tells the model; with no reason it stops",
    colour: "yellow",
  });
}

export function drawQueue(waiting: readonly string[], width: number): string[] {
  const rows = waiting.slice(0, MAX_QUEUED_SHOWN).map((message) => `queued: ${abbreviate(message, width)}`);
  if (waiting.length > rows.length) rows.push(`and ${waiting.length - rows.length} more`);
  return rows.map((row) => paint("dim", `  ${row}`));
}

export function drawSuggestions({ suggestions, selected }: Completion): string[] {
  const first = Math.max(0, (selected ?? 0) + 1 - MAX_SUGGESTIONS_SHOWN);
  const nameWidth = Math.max(...suggestions.map(({ text }) => text.length));
  const rows = suggestions.slice(first, first + MAX_SUGGESTIONS_SHOWN).map(({ text, description }, index) => {
    const name = printableLine(text);
    const shownName = paint(first + index === selected ? "inverse" : "cyan", name);
    const gap = " ".repeat(Math.max(0, nameWidth - name.length) + 2);
    return description ? `  ${shownName}${gap}${paint("dim", description)}` : `  ${shownName}`;
  });
  const hidden = suggestions.length - first - rows.length;
  return [...rows, paint("dim", `  ${hidden > 0 ? `${hidden} more · ` : ""}Tab completes, ↓ ↑ select`)];
}

function drawBox(
  editor: TextEditor,
  size: Size,
  { label, colour }: { label?: string; colour: Colour },
): string[] {
  const height = Math.max(1, Math.min(MAX_TEXT_ROWS, Math.floor(size.height / 3)));
  const { rows, isCut } = drawEditor(editor, { width: measureTextWidth(size.width), height });
  const title = [label, isCut && describePlace(editor)].filter(Boolean).join(" · ");
  const rule = paint(colour, (title ? `── ${plain(title)} ` : "").padEnd(size.width, "─"));
  return [rule, ...rows.map((row, index) => (index === 0 ? `${paint("cyan", ">")} ${row}` : `  ${row}`))];
}

function describePlace({ text, cursor }: TextEditor): string {
  const lineCount = text.split("\n").length;
  if (lineCount === 1) return `${text.length} characters`;
  return `line ${text.slice(0, cursor).split("\n").length} of ${lineCount}`;
}
