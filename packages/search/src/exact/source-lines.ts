import { matchAny } from "@gromit/text/internal";

// Enough of every language's syntax to tell, from one line, a string from a comment.

/** A longer line is data, or has been minified. */
const MAX_LINE_LENGTH = 600;
const COMMENT = /^\s*(?:\/\/|\/\*|\*|#(?: |$)|-- |<!--|"""|''')/;
/** Rust keeps tests in the file that they test. */
const TEST_ATTRIBUTE = /^\s*#\[(?:cfg\(test\)|(?:\w+::)?test\b)/;
const END_OF_ITEM = /^\s*\}|[;,}]\s*$/;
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
  const lines = text.split("\n").map((line) => (line.length > MAX_LINE_LENGTH ? "" : line));
  return text.includes("#[") ? emptyInlineTests(lines) : lines;
}

function emptyInlineTests(lines: readonly string[]): string[] {
  let indentOfTest: number | undefined;
  return lines.map((line) => {
    if (indentOfTest === undefined && !TEST_ATTRIBUTE.test(line)) return line;
    const indent = line.search(/\S/);
    indentOfTest ??= indent;
    if (indent === indentOfTest && END_OF_ITEM.test(line) && !isComment(line)) indentOfTest = undefined;
    return "";
  });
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
