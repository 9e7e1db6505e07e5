import { REDACTED } from "@gromit/text";
import type { RedactedLines } from "../contract.js";

/** A file that is mostly secrets is searched again, so that no cache holds a copy of it. */
const MAX_CHARACTERS = 8000;

/** The lines of a redacted text that redaction may have changed. Undefined if they are too many. */
export function listRedactedLines(text: string): RedactedLines | undefined {
  if (!text.includes(REDACTED)) return [];
  const lines = [...text.split("\n").entries()].filter(([, line]) => line.includes(REDACTED));
  return lines.reduce((sum, [, line]) => sum + line.length, 0) <= MAX_CHARACTERS ? lines : undefined;
}

/** Redacts a text as it was before, with no search. */
export function replaceLines(text: string, redacted: RedactedLines): string {
  if (redacted.length === 0) return text;
  const lines = text.split("\n");
  for (const [place, line] of redacted) lines[place] = line;
  return lines.join("\n");
}
