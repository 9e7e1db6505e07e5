import { memoizeLast } from "./memoize.js";
import { countBelow } from "./order.js";

/** A final line feed ends the last line; it doesn't start another. */
export function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** As many as `splitLines` gives. */
export function countLines(text: string): number {
  let lineFeeds = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) lineFeeds++;
  return text === "" || text.endsWith("\n") ? lineFeeds : lineFeeds + 1;
}

/** Callers ask about each match in one text, so counting from its start every time would be quadratic. */
const getLineFeeds = memoizeLast(findLineFeeds);

/** The line, counted from 1, that holds the character at `offset`. */
export function findLineNumber(text: string, offset: number): number {
  return countBelow(getLineFeeds(text), offset) + 1;
}

function findLineFeeds(text: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) offsets.push(at);
  return offsets;
}

/** The text of a range of lines, counted from 1, both ends included. */
export function joinLines(lines: readonly string[], start: number, end: number): string {
  return lines.slice(start - 1, end).join("\n");
}
