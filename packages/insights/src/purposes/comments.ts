import { type Opening, readBlocks, readDescription } from "@gromit/text/internal/prose";

export interface CommentText {
  /** Without comment marks or quotes. */
  readonly lines: readonly string[];
  readonly start_line: number;
}

export interface Comment extends CommentText {
  /** What opens it, such as `/**` or `//!`. */
  readonly mark: string;
  /** The line right below it. */
  readonly next: string;
  /** No code stands above it. */
  readonly isHeader: boolean;
}

const MAX_LINES = 1000;
const MAX_MODULEDOC_LINES = 40;
const DOCSTRING = /^[ \t]*[ru]?("""|'''|")(.*?)(?:\1|$)/s;
const LINE_MARK = /^(?:\/\/[/!]?|#(?![![])|---?)/;
const BLOCK_MARK = /^\/\*[*!]?/;
/** What may stand above a file's header. */
const PREAMBLE = /^(?:#!|["']use \w+["']|$)/;
/** These tags introduce the description, and any other ends it. */
const DESCRIBING_TAG = /^[@\\](?:file(?:overview)?|overview|description|summary|brief)\b */;
const NAMING_TAG = /^[@\\](?:(?:module|file)(?: \S+)?|packageDocumentation)$/;
const OTHER_TAG = /^(?:[@\\]\w|<(?:p|pre|ul|h\d)\b)/;

/** The comments near the top of a file that have lines of their own. */
export function listComments(text: string): Comment[] {
  const lines = text.split("\n", MAX_LINES).map((line) => line.trim());
  const comments: Comment[] = [];
  let isHeader = true;
  for (let first = 0; first < lines.length; first++) {
    const line = lines[first] ?? "";
    const blockMark = BLOCK_MARK.exec(line)?.[0];
    const mark = blockMark ?? LINE_MARK.exec(line)?.[0];
    if (!mark) {
      isHeader &&= PREAMBLE.test(line);
      continue;
    }
    const goesOn = (at: number) =>
      blockMark ? !lines[at]?.includes("*/") : LINE_MARK.exec(lines[at + 1] ?? "")?.[0] === mark;
    let last = first;
    while (last + 1 < lines.length && goesOn(last)) last++;
    const body = lines
      .slice(first, last + 1)
      .map((each) => (blockMark ? withoutBlockMarks(each) : each.slice(mark.length)).trim());
    comments.push({ mark, lines: body, start_line: first + 1, next: lines[last + 1] ?? "", isHeader });
    first = last;
  }
  return comments;
}

export function withoutBlockMarks(line: string): string {
  return line.replace(/(?<!\*)\*+\/$/, "").replace(/^\/\*+!?|^\*+/, "");
}

/** The string that `source` starts with. `start_line` is the line that it starts on. */
export function readDocstring(source: string, start_line: number): CommentText | undefined {
  const text = DOCSTRING.exec(source)?.[2];
  return text === undefined ? undefined : { lines: text.split("\n").map((line) => line.trim()), start_line };
}

export function readModuleDocstring(text: string): CommentText | undefined {
  const lines = text.split("\n", MAX_LINES);
  const first = lines.findIndex((line) => !/^\s*(?:#|$)/.test(line));
  return first === -1 ? undefined : readDocstring(lines.slice(first).join("\n"), first + 1);
}

/** The `@moduledoc` of the Elixir module that starts on `start_line`. */
export function readModuledoc(lines: readonly string[], start_line: number): CommentText | undefined {
  const body = lines.slice(start_line, start_line + MAX_MODULEDOC_LINES);
  const at = body.findIndex((line) => /^\s*(?:@moduledoc|defmodule) /.test(line));
  const source = at === -1 ? "" : body.slice(at).join("\n");
  return readDocstring(source.replace(/^\s*@moduledoc (?:~[sS])?/, ""), start_line + at + 1);
}

/** The opening of a comment's first paragraph, unless that is a licence or the like. */
export function summarizeComment({ lines, start_line }: CommentText): Opening | undefined {
  const untagged = lines.map((line) => line.replace(NAMING_TAG, "").replace(DESCRIBING_TAG, ""));
  const start = untagged.findIndex(Boolean);
  const end = untagged.findIndex((line, at) => OTHER_TAG.test(line) && (at > start || !line.startsWith("<")));
  const blocks = readBlocks(untagged.slice(0, end === -1 ? undefined : end).join("\n"), "comment");
  // It may have a title, and badges below that.
  const paragraph = blocks.find(({ kind, text }) => kind === "paragraph" && !/^\[?!\[/.test(text));
  const headingsAbove = blocks.filter(
    (block) => block.kind === "heading" && block.start_line < (paragraph?.start_line ?? 0),
  );
  const summary = paragraph && headingsAbove.length <= 1 ? readDescription(paragraph.text) : undefined;
  if (!paragraph || !summary) return undefined;
  const offset = start_line - 1;
  return { summary, start_line: paragraph.start_line + offset, end_line: paragraph.end_line + offset };
}
