import stringWidth from "string-width";

/** The segmenter's work grows faster than its input, so it is given this much at a time. */
export const SLICE_LENGTH = 256;
export const segmenter = new Intl.Segmenter("en");

/** A grapheme as it is drawn, and the columns that it takes. */
export interface Cell {
  readonly shown: string;
  readonly width: number;
}

/** Each such character is a grapheme of one column, which spares the slow tables. */
export const isPlainAscii = (text: string) => !/[^ -~]/.test(text);

export const measureText = (text: string) => (isPlainAscii(text) ? text.length : stringWidth(text));

export function measureCells(cells: readonly Cell[]): number {
  return cells.reduce((sum, { width }) => sum + width, 0);
}

/** What a reader takes for single characters: a flag, or a letter with its accents, is one. */
export function splitGraphemes(text: string): string[] {
  if (isPlainAscii(text)) return text.split("");
  const graphemes: string[] = [];
  let start = 0;
  while (start < text.length) {
    const end = start + SLICE_LENGTH;
    const found = Array.from(segmenter.segment(text.slice(start, end)), ({ segment }) => segment);
    // The slice may end within a surrogate pair, whose first half then seems to follow a whole grapheme.
    const whole = end < text.length && found.length > 2 ? found.slice(0, -2) : found;
    graphemes.push(...whole);
    start += whole.join("").length;
  }
  return graphemes;
}

/** Breaks rows after a space where it can, and keeps every cell. */
export function wrapCells<Each extends Cell>(cells: readonly Each[], width: number): Each[][] {
  const rows: Each[][] = [];
  let row: Each[] = [];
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
