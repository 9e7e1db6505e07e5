import type { Citation } from "./contract.js";

/** `:3`, `:3-5`, a compiler's `:3:14`, and a code host's `#L3-L5`. */
const LINES = /(?::L?|#L)(\d{1,9})(?:(?:[-–]|\.\.)L?(\d{1,9})|:\d{1,9})?$/;

/** Reads `path`, `path:line` or `path:first-last`. Neither the path nor the numbers are checked. */
export function parseCitation(typed: string): Citation {
  const text = typed.trim();
  const [lines, start, end = start] = LINES.exec(text) ?? [];
  if (lines === undefined) return { path: text };
  return { path: text.slice(0, -lines.length), start_line: Number(start), end_line: Number(end) };
}

export function formatCitation({ path, start_line, end_line }: Citation): string {
  if (start_line === undefined) return path;
  return `${path}:${start_line}${end_line !== undefined && end_line > start_line ? `-${end_line}` : ""}`;
}
