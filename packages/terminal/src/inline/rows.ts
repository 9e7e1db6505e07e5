import { stripVTControlCharacters } from "node:util";
import wrapAnsi from "wrap-ansi";
import { fitsRow, splitRows } from "../screen/paint.js";

/** The indent of a line, and the mark of a list's item, a prompt or a call. */
const LEAD = /^ *(?:[•●>] |\d{1,3}\. )?/;

/** Wraps painted lines between words, and starts each further row below the first one's text. */
export function wrapIndented(lines: readonly string[], width: number): string[] {
  return splitRows(lines).flatMap((line) => (fitsRow(line, width) ? line : wrapLine(line, width)));
}

/** As much of a painted line as fits one row. */
export function cutRow(line: string, width: number): string {
  if (fitsRow(line, width)) return line;
  const options = { hard: true, wordWrap: false, trim: false };
  return `${wrapAnsi(line, Math.max(1, width - 1), options).split("\n", 1)[0]}…`;
}

function wrapLine(line: string, width: number): string[] {
  const [lead = ""] = LEAD.exec(stripVTControlCharacters(line)) ?? [];
  const indent = Math.min(lead.length, Math.floor(width / 2));
  const firstIndent = Math.min(lead.length - lead.trimStart().length, indent);
  // Wrapping drops the spaces at the start of each row, the first one's too.
  return wrapAnsi(line, Math.max(1, width - indent), { hard: true })
    .split("\n")
    .map((row, index) => " ".repeat(index === 0 ? firstIndent : indent) + row);
}
