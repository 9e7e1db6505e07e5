import { abbreviate } from "../cut.js";
import { markFencedLines } from "../fences.js";
import { findLineNumber } from "../lines.js";

const MAX_LENGTH = 240;
/** A banner's one plain sentence. */
const CENTRED = /<p align="center">\s*([A-Z][^<>]{20,300}\.)\s*<\/p>/;
const LINK = /\[([^\]]{0,300})\](?:\([^)]{0,1000}\)|\[[^\]]{0,300}\])?/g;
/** Only the top of a page is read. */
const MAX_READ_LENGTH = 8000;
/** After a blank line, a heading or an underline. */
const BLOCK_START = /(?<=\n[ \t]*\n|^#.*\n|^[=-]{3,}\n)/m;
const HEADING = /^#|\n[=-]{3,}$/;
const NOT_PROSE = [
  // HTML, headings, tables and reStructuredText's fields.
  /^(?: *<|[#|:=])|\n[=~^-]{3,}$/,
  // Pointers to other pages, and warnings.
  /^[_*]*(?:See|Please|Visit|Check out|Note|Warning|This (?:README|Readme))\b/,
  // Badges, link definitions and callouts.
  /^(?:\[?!\[|\[[^\]]*\]:|\[!)/,
  // Lists, code, rules and directives.
  /^(?:[-*+] |\d+\. |```|~~~|---|\.\. | {4})/,
];
const TABLE_OR_HTML = /[|:]$| \| |<\/(?:div|p|a)>|<br/;

/** The first sentences of a README's opening paragraph, without markup. */
export function readOpening(text: string): { summary: string; start_line: number } | undefined {
  const top = text.slice(0, MAX_READ_LENGTH);
  const centred = CENTRED.exec(top);
  if (centred?.[1] && !/^#{2} /m.test(top.slice(0, centred.index))) {
    return { summary: firstSentences(centred[1]), start_line: findLineNumber(text, centred.index) };
  }
  let line = 1;
  let headings = 0;
  for (const block of blankCodeBlocks(top).split(BLOCK_START)) {
    const start_line = line + (/^\n*/.exec(block)?.[0].length ?? 0);
    line += block.split("\n").length - 1;
    const paragraph = block.replace(/^\n+/, "").trimEnd().replace(/^> ?/gm, "");
    // What follows a second heading is about installing or using, not what the project is.
    if (HEADING.test(paragraph) && ++headings > 1) return undefined;
    const sentences = readSentences(paragraph);
    if (sentences) return { summary: firstSentences(sentences), start_line };
  }
  return undefined;
}

/** Keeps every line in its place. Otherwise a blank line in a block of code would start a paragraph. */
function blankCodeBlocks(text: string): string {
  const lines = markFencedLines(text.split("\n"));
  const lastOpening = lines.findLastIndex(({ kind }) => kind === "opening-fence");
  const isUnclosed = lastOpening > lines.findLastIndex(({ kind }) => kind === "closing-fence");
  // Tildes that nothing closes are a title's underline in reStructuredText.
  const isUnderline = isUnclosed && lines[lastOpening]?.line.startsWith("~");
  const codeEnd = isUnderline ? lastOpening : lines.length;
  return lines.map(({ line, kind }, index) => (kind === "text" || index >= codeEnd ? line : "")).join("\n");
}

/** Without markup. Undefined unless the paragraph is prose. */
function readSentences(paragraph: string): string | undefined {
  if (NOT_PROSE.some((pattern) => pattern.test(paragraph))) return undefined;
  const plain = paragraph.replace(LINK, "$1").replace(/\*\*|__/g, "");
  // A last sentence that leads into an example makes no sense without it.
  const sentences = plain.replace(/(?<=\w\.)\s[^.]*:$/, "");
  return sentences.split(/\s+/).length >= 3 && !TABLE_OR_HTML.test(sentences) ? sentences : undefined;
}

export function firstSentences(text: string): string {
  const [first = "", second = ""] = text
    .replace(/\s+/g, " ")
    .trim()
    .split(/(?<=[a-z`)]{2}[.!?]) (?=[A-Z])/);
  const both = `${first} ${second}`.trim();
  return abbreviate(first.length < 60 && both.length <= MAX_LENGTH ? both : first, MAX_LENGTH);
}
