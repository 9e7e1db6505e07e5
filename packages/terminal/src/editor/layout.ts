import { plain } from "../screen/paint.js";
import { type Cell, measureCells, measureText, splitGraphemes, wrapCells } from "../text/cells.js";
import { findGraphemeStart } from "./boundaries.js";

/** Only the text near the cursor is laid out, in steps of this length. All of a long paste would slow every key. */
const STEP_LENGTH = 2048;

/** A place for the cursor: a grapheme, or the end of a line, which is drawn as a space. */
interface PlacedCell extends Cell {
  readonly position: number;
}

export type Row = readonly PlacedCell[];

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

function listCells(line: string, lineStart: number): PlacedCell[] {
  const cells: PlacedCell[] = [];
  let position = lineStart;
  for (const grapheme of [...splitGraphemes(line), " "]) {
    const shown = plain(grapheme);
    cells.push({ position, shown, width: measureText(shown) });
    position += grapheme.length;
  }
  return cells;
}
