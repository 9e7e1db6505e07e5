import { drawEditor, paint, type Size, type TextEditor } from "@gromit/terminal/inline";
import { abbreviate, plural, printableLine } from "@gromit/text/internal";
import type { Completion } from "../input/completion.js";

const MAX_TEXT_ROWS = 10;
const MAX_QUEUED_SHOWN = 3;
const MAX_SUGGESTIONS_SHOWN = 6;
/** The box is open to the right, since a border that spans the screen would wrap each time that is narrowed. */
const BORDER = { top: "╭─", side: "│", bottom: "╰─" };

const BOX_KINDS = {
  prompt: { label: "", colour: "dim" },
  command: { label: "shell command", colour: "magenta" },
  reason: { label: "Why not? Enter tells the model. With no reason, it stops.", colour: "yellow" },
} as const;

interface Box {
  readonly kind: keyof typeof BOX_KINDS;
  readonly editor: TextEditor;
  /** Painted rows, which start on the bottom border. */
  readonly footer: readonly string[];
}

export const measureTextWidth = (width: number) => Math.max(1, width - `${BORDER.side} > `.length);
export const measureFooterWidth = (width: number) => width - `${BORDER.bottom} `.length;

export function drawBox({ kind, editor, footer }: Box, size: Size): string[] {
  const { label, colour } = BOX_KINDS[kind];
  const height = Math.max(1, Math.min(MAX_TEXT_ROWS, Math.floor(size.height / 3)));
  const { rows, isCut } = drawEditor(editor, { width: measureTextWidth(size.width), height });
  const title = [label, isCut && describePlace(editor)].filter(Boolean).join(" · ");
  const side = paint(colour, BORDER.side);
  return [
    paint(colour, `${BORDER.top} ${title}`.trimEnd()),
    ...rows.map((row, index) => `${side} ${index === 0 ? paint("cyan", ">") : " "} ${row}`),
    ...footer.map((row, index) => `${index === 0 ? paint(colour, BORDER.bottom) : "  "} ${row}`),
  ];
}

export function drawQueue(waiting: readonly string[], width: number): string[] {
  const rows = waiting.slice(0, MAX_QUEUED_SHOWN).map((message) => `queued: ${abbreviate(message, width)}`);
  if (waiting.length > rows.length) rows.push(`and ${waiting.length - rows.length} more`);
  return rows.map((row) => paint("dim", `  ${row}`));
}

export function drawSuggestions({ suggestions, selected }: Completion): string[] {
  const first = Math.max(0, (selected ?? 0) + 1 - MAX_SUGGESTIONS_SHOWN);
  const shown = suggestions.slice(first, first + MAX_SUGGESTIONS_SHOWN);
  const nameWidth = Math.max(...shown.map(({ text }) => text.length));
  const rows = shown.map(({ text, description }, index) => {
    const name = paint(first + index === selected ? "inverse" : "cyan", printableLine(text));
    const gap = " ".repeat(nameWidth - text.length + 2);
    return description ? ` ${name}${gap}${paint("dim", description)}` : ` ${name}`;
  });
  const below = suggestions.length - first - rows.length;
  return [paint("dim", `Tab completes · ↓ ↑ select${below > 0 ? ` · ${below} more` : ""}`), ...rows];
}

function describePlace({ text, cursor }: TextEditor): string {
  const lineCount = text.split("\n").length;
  if (lineCount === 1) return plural(text.length, "character");
  return `line ${text.slice(0, cursor).split("\n").length} of ${lineCount}`;
}
