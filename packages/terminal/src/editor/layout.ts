import stringWidth from "string-width";
import { plain } from "../screen/paint.js";
import { findGraphemeStart, splitGraphemes } from "./boundaries.js";

/** Only the text near the cursor is laid out, in steps of this length. All of a long paste would slow every key. */
const STEP_LENGTH = 2048;

/** A place for the cursor: a grapheme, or the end of a line. */
export interface Cell {
  readonly position: number;
  /** As it is drawn. The end of a line is a space. */
  readonly shown: string;
  readonly width: number;
}

export type Row = readonly Cell[];

export interface Layout {
  readonly rows: readonly Row[];
  readonly cursorRow: number;
}

/** Wraps the text around the cursor, between words where it can. */
export function layOutText(text: string, cursor: number, width: number): Layout {
  const stepStart = cursor - (cursor % STEP_LENGTH);
  const start = findGraphemeStart(text, Math.max(0, stepStart - STEP_LENGTH));
  const end = Math.min(text.length, stepStart + 2 * STEP_LENGTH);

  const rows: Row[] = [];
  let lineStart = start;
  for (const line of text.slice(start, end).split("\n")) {
    rows.push(...wrapCells(listCells(line, lineStart), width));
    lineStart += line.length + 1;
  }
  return {
    rows,
    cursorRow: rows.findLastIndex(([first]) => first !== undefined && first.position <= cursor),
  };
}

/** How many columns of the row lie before the position. */
export function findColumn(row: Row, position: number): number {
  return measureCells(row.filter((cell) => cell.position < position));
}

/** The position that is drawn at the column, or else the row's last. */
export function findPosition(row: Row, column: number): number {
  let right = 0;
  for (const { position, width } of row) {
    right += width;
    if (right > column) return position;
  }
  return row.at(-1)?.position ?? 0;
}

function listCells(line: string, lineStart: number): Cell[] {
  const cells: Cell[] = [];
  let position = lineStart;
  for (const grapheme of [...splitGraphemes(line), " "]) {
    const shown = plain(grapheme);
    cells.push({ position, shown, width: stringWidth(shown) });
    position += grapheme.length;
  }
  return cells;
}

function wrapCells(cells: readonly Cell[], width: number): Row[] {
  const rows: Row[] = [];
  let row: Cell[] = [];
  let used = 0;
  for (const cell of cells) {
    while (row.length > 0 && used + cell.width > width) {
      const afterLastSpace = row.findLastIndex(({ shown }) => shown === " ") + 1;
      const carried = afterLastSpace > 0 ? row.splice(afterLastSpace) : [];
      rows.push(row);
      row = carried;
      used = measureCells(carried);
    }
    row.push(cell);
    used += cell.width;
  }
  return [...rows, row];
}

function measureCells(cells: readonly Cell[]): number {
  return cells.reduce((sum, { width }) => sum + width, 0);
}
