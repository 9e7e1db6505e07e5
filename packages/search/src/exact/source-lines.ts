import { markInlineTests, matchAny } from "@gromit/text/internal";

// Enough of every language's syntax to tell, from one line, a string from a comment.

/** A longer line is data, or has been minified. */
const MAX_LINE_LENGTH = 600;
const COMMENT = /^\s*(?:\/\/|\/\*|\*|#(?: |$)|-- |<!--|"""|''')/;
const STRING = matchAny(
  [
    /"((?:\\.|[^"\\]){0,600})"/,
    // A template string may go on below.
    /`((?:\\.|[^`\\\n]){0,600})`?/,
    // An apostrophe opens no string, unless it follows a prefix such as Python's `f`.
    /(?<=(?:^|\W)[bfru]{0,2})'((?:\\.|[^'\\]){0,600})'/,
  ],
  "g",
);

export interface StringLiteral {
  /** Without its quotes. */
  readonly text: string;
  /** Where that text starts in the line. */
  readonly start: number;
}

/** Lines that are too long to look at are empty, and so are those of tests, which only repeat what the code has. */
export function splitSourceLines(text: string): string[] {
  const lines = text.split("\n");
  const isTest = text.includes("#[") ? markInlineTests(lines) : [];
  return lines.map((line, at) => (line.length > MAX_LINE_LENGTH || isTest[at] ? "" : line));
}

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

export function findStrings(line: string): StringLiteral[] {
  if (isComment(line)) return [];
  return [...line.matchAll(STRING)].map((match) => ({
    text: match.slice(1).join(""),
    start: match.index + 1,
  }));
}
