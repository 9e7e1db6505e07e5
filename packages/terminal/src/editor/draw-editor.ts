import { paint } from "../screen/paint.js";
import { layOutText, type Row } from "./layout.js";
import type { TextEditor } from "./text-editor.js";

export interface DrawnEditor {
  readonly rows: readonly string[];
  /** Some rows didn't fit. */
  readonly isCut: boolean;
}

/** The rows around the cursor, which is drawn as an inverse cell. */
export function drawEditor(
  { text, cursor }: Pick<TextEditor, "text" | "cursor">,
  { width, height }: { width: number; height: number },
): DrawnEditor {
  const { rows, cursorRow } = layOutText(text, cursor, width);
  const centred = cursorRow - Math.floor(height / 2);
  const first = Math.max(0, Math.min(centred, rows.length - height));
  const drawn = rows
    .slice(first, first + height)
    .map((row, index) => drawRow(row, first + index === cursorRow ? cursor : undefined));
  return { rows: drawn, isCut: rows.length > height };
}

function drawRow(row: Row, cursor?: number): string {
  const cursorCell = cursor === undefined ? undefined : row.findLast(({ position }) => position <= cursor);
  return row.map((cell) => (cell === cursorCell ? paint("inverse", cell.shown) : cell.shown)).join("");
}
