import { rateName } from "./names.js";
import type { Span } from "./span.js";
import { looksAtLeast } from "./values.js";

/** A cell, in quotes or not, and then its separator if it isn't the last of its row. */
const CELLS = {
  ",": / {0,20}(?:"((?:[^"]|""){0,8000})"|([^,\r\n]*))(?:(,)|\r?\n?)/y,
  ";": / {0,20}(?:"((?:[^"]|""){0,8000})"|([^;\r\n]*))(?:(;)|\r?\n?)/y,
  "\t": / {0,20}(?:"((?:[^"]|""){0,8000})"|([^\t\r\n]*))(?:(\t)|\r?\n?)/y,
};
/** A title or notes may stand above the header. */
const LINES_UP_TO_HEADER = 10;

/** The cells of a CSV file that are under a heading which tells of a secret. */
export function findSecretColumns(text: string): Span[] {
  const header = findHeader(text);
  const needsByColumn = header.names.map(rateName);
  if (needsByColumn.every((needs) => needs === undefined)) return [];

  const secrets: Span[] = [];
  let column = 0;
  let position = header.end;
  while (position < text.length) {
    header.cell.lastIndex = position;
    const [whole = "", quoted, plain = "", separator] = header.cell.exec(text) ?? [];
    const value = quoted ?? plain;
    const start = position + whole.indexOf(value);
    const needs = needsByColumn[column];
    if (needs !== undefined && looksAtLeast(needs, value)) secrets.push({ start, end: start + value.length });
    column = separator ? column + 1 : 0;
    position += whole.length;
  }
  return secrets;
}

/** The first of the lines with the most filled cells, under whichever separator gives the most. */
function findHeader(text: string): { names: string[]; cell: RegExp; end: number } {
  let header = { names: [] as string[], cell: CELLS[","], end: 0 };
  let end = 0;
  for (const line of text.split("\n", LINES_UP_TO_HEADER)) {
    end += line.length + 1;
    // Excel's way to name the separator.
    if (line.startsWith("sep=")) continue;
    for (const [separator, cell] of Object.entries(CELLS)) {
      const names = line
        .replace(/"[^"]{0,500}"/g, (quoted) => quoted.replaceAll(separator, " "))
        .split(separator);
      if (countFilled(names) > countFilled(header.names)) header = { names, cell, end };
    }
  }
  return header;
}

function countFilled(cells: readonly string[]): number {
  return cells.filter((cell) => cell.trim() !== "").length;
}
