// Fits painted lines to a width. `wrap-ansi` takes seconds for one line of a minified file, which a command may print.
import { fitsRow, splitRows } from "../screen/paint.js";
import { type Cell, measureText, splitGraphemes, wrapCells } from "./cells.js";

/** The indent of a line, and the mark of a list's item, a prompt, a call or a diff's line. */
const LEAD = /^ *(?:[•●>] |\d{1,3}\. |[+-] *)?/;
/** `paint` puts these around a text, and `plain` leaves no other control character. */
const STYLE_CODE = /(\p{Cc}\[\d+m)/u;
const CLOSING_CODE = /\[(?:0|2\d|[34]9)m/;
const RESET = "\u001b[0m";

interface PaintedCell extends Cell {
  /** The codes that are in force. */
  readonly style: string;
}

/** Wraps between words, and starts each further row below the first one's text. */
export function wrapIndented(lines: readonly string[], width: number): string[] {
  return splitRows(lines).flatMap((line) => (fitsRow(line, width) ? line : wrapLine(line, width)));
}

/** As much of a line as fits one row. */
export function cutRow(line: string, width: number): string {
  if (fitsRow(line, width)) return line;
  const kept: PaintedCell[] = [];
  let room = width - 1;
  for (const cell of parseCells(line)) {
    room -= cell.width;
    if (room < 0) break;
    kept.push(cell);
  }
  return `${paintCells(kept)}…`;
}

function wrapLine(line: string, width: number): string[] {
  const cells = parseCells(line);
  const start = cells.slice(0, Math.floor(width / 2)).map(({ shown }) => shown);
  const indent = LEAD.exec(start.join(""))?.[0].length ?? 0;
  const lead = paintCells(cells.slice(0, indent));
  return wrapCells(cells.slice(indent), width - indent).map((row, index) => {
    const end = row.findLastIndex(({ shown }) => shown !== " ") + 1;
    return (index === 0 ? lead : " ".repeat(indent)) + paintCells(row.slice(0, end));
  });
}

function parseCells(line: string): PaintedCell[] {
  const openCodes: string[] = [];
  return line.split(STYLE_CODE).flatMap((part, index) => {
    const isText = index % 2 === 0;
    const style = openCodes.join("");
    if (isText) return splitGraphemes(part).map((shown) => ({ shown, width: measureText(shown), style }));
    // One `paint` is never inside another, so the first closing code ends all that is open.
    if (CLOSING_CODE.test(part)) openCodes.length = 0;
    else openCodes.push(part);
    return [];
  });
}

function paintCells(cells: readonly PaintedCell[]): string {
  let painted = "";
  let current = "";
  for (const { shown, style } of cells) {
    if (style !== current) painted += (current ? RESET : "") + style;
    painted += shown;
    current = style;
  }
  return current ? painted + RESET : painted;
}
