import type { Definition } from "@gromit/fact/contract";
import { findLineNumber, matchAny } from "@gromit/text/internal";
import { firstSentence } from "@gromit/text/internal/prose";
import { type CommentText, readDocstring, readModuledoc, withoutBlockMarks } from "../purposes/comments.js";

const SLASHES = /^\/\/[/!]?/;
/** What starts a line of documentation. Where a language has a form for it, a plain comment is only a note. */
const LINE_MARKS: Readonly<Record<string, RegExp>> = {
  C: SLASHES,
  "C++": SLASHES,
  Go: SLASHES,
  "C#": /^\/\/\//,
  Dart: /^\/\/\//,
  Swift: /^\/\/\//,
  Java: /^\/\/\//,
  Rust: /^\/\/\//,
  Ruby: /^#+/,
};
/** Here a plain comment may be documentation or only a remark, so it must open as a definition does. */
const PLAIN = ["C", "C++", "Go"];
const DEFINING = /^(?:an?|the|this (?:class|struct\w*|type)|represents|describes|holds|base)\b/i;
/** What may stand between a comment and its type: annotations, attributes, templates and notes to tools. */
const BETWEEN = matchAny([
  // Annotations and attributes.
  /^(?:@\w|#\[|\[[A-Z]|template\s*<|#pragma)/,
  // Comments for tools.
  /^(?:\/\/ ?(?:go:|nolint|eslint|@ts-|biome-|NOLINT)|# ?rubocop:)/,
]);
const TAG = matchAny([
  // Javadoc's and Doxygen's tags, and reStructuredText's fields and directives.
  /^(?:[@\\]\w|:\w[^`]*:(?: |$)|\.\. )/,
  /^(?:<(?:p|pre|ul|remarks|typeparam|param|example)\b|```|[-*] )/,
]);
/** The line before may lack its full stop. */
const NEW_SENTENCE = /^(?:Note|Here|This|It|The|For|See|Example)\b/;
const NOT_A_DESCRIPTION = matchAny(
  [
    /^(?:todo|fixme|note|hack|xxx|deprecated|internal|private)\b/,
    /^(?:see|from|we|there|it should|these|this is the same|static \w+)\b/,
    /^(?:copyright|:nodoc:|frozen_string)\b|licen[cs]e|inheritdoc/,
    /^[^\p{L}`]/u,
  ],
  "iu",
);
/** A Python class up to its colon, with the blank lines and comments below that. */
const CLASS_HEADER = /^[^:]*:.*\n(?:[ \t]*(?:#.*)?\n)*/;
const HIDDEN = /@(?:deprecated|hide)\b|^Deprecated:/;
/** These languages document a type inside it. */
const DOCSTRING_READERS: Readonly<Record<string, typeof docstring>> = {
  Python: docstring,
  Elixir: ({ start_line }, lines) => readModuledoc(lines, start_line),
};

/** The first sentence of a type's doc comment or docstring, and the line where that starts. */
export function readSummary(
  definition: Definition,
  lines: readonly string[],
  language: string,
): { summary: string; start_line: number } | undefined {
  const readInside = DOCSTRING_READERS[language];
  const comment = readInside ? readInside(definition, lines) : commentAbove(definition, lines, language);
  if (!comment || comment.lines.some((line) => HIDDEN.test(line))) return undefined;
  const text = comment.lines.map((line) =>
    line.replace(/^[@\\]brief\b|<\/?summary>|^<(?:p|para)>$/g, "").trim(),
  );
  const opening = text.slice(Math.max(0, text.findIndex(Boolean)));
  // A callout, such as a link to the manual, may come before the description.
  const rest = opening[0]?.startsWith("!!!") ? opening.slice(opening.indexOf("") + 1) : opening;
  const end = rest.findIndex(
    (line, at) => line === "" || TAG.test(line) || (at > 0 && NEW_SENTENCE.test(line)),
  );
  const summary = firstSentence(rest.slice(0, end === -1 ? undefined : end).join(" "));
  const isRemark =
    PLAIN.includes(language) &&
    !/^\s*\/(?:\*[*!]|\/[/!])/.test(lines[comment.start_line - 1] ?? "") &&
    !DEFINING.test(summary) &&
    !summary.startsWith(definition.name);
  const isFragment =
    /^[a-z]+ /.test(summary) && !summary.startsWith(definition.name) && summary.endsWith("…");
  return summary === "" || isRemark || isFragment || NOT_A_DESCRIPTION.test(summary)
    ? undefined
    : { summary, start_line: comment.start_line };
}

function docstring({ start_line, end_line }: Definition, lines: readonly string[]): CommentText | undefined {
  const source = lines.slice(start_line - 1, Math.min(end_line, start_line + 40)).join("\n");
  const classStart = source.search(/^[ \t]*class /m);
  const header = classStart === -1 ? undefined : CLASS_HEADER.exec(source.slice(classStart))?.[0];
  if (header === undefined) return undefined;
  const bodyStart = classStart + header.length;
  return readDocstring(source.slice(bodyStart), start_line + findLineNumber(source, bodyStart) - 1);
}

function commentAbove(
  { start_line }: Definition,
  lines: readonly string[],
  language: string,
): CommentText | undefined {
  const at = (line: number) => lines[line - 1]?.trim() ?? "";
  const between = (first: number, last: number) => lines.slice(first - 1, last).map((line) => line.trim());
  let last = start_line - 1;
  const mark = LINE_MARKS[language];
  while (BETWEEN.test(at(last)) || (at(last).startsWith("//") && !mark?.test(at(last)))) last--;
  let first = last;

  if (at(last).endsWith("*/")) {
    while (first > 1 && !at(first).includes("/*")) first--;
    if (!at(first).startsWith(PLAIN.includes(language) ? "/*" : "/**")) return undefined;
    const text = between(first, last).map(withoutBlockMarks);
    return { lines: text.map((line) => line.trim()), start_line: first };
  }
  if (!mark?.test(at(last))) return undefined;
  while (mark.test(at(first - 1))) first--;
  return { lines: between(first, last).map((line) => line.replace(mark, "").trim()), start_line: first };
}
