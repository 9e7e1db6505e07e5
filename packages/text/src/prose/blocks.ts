import { measureIndent, type PageLine, readPageLines } from "./page-lines.js";

export interface Block {
  readonly kind: "heading" | "paragraph" | "item" | "row" | "code" | "rule";
  /** With its inline markup, but not the marks of its kind. */
  readonly text: string;
  readonly start_line: number;
  readonly end_line: number;
  /** A heading's level, or how far anything else is indented. */
  readonly depth: number;
  /** It is set apart as a note or a warning. */
  readonly isCallout: boolean;
}

type OpenBlock = { -readonly [Key in keyof Block]: Block[Key] };

const QUOTE = /^ {0,3}(?:> ?)+/;
const CALLOUT_MARK = /^\[![A-Za-z]+\] ?/;
const HEADING = /^ {0,3}(#{1,6}(?!\.)|={1,6}(?= )) ?(?=[^#])/;
const HTML_HEADING = /^\s*<h([1-6])\b/i;
const HTML_START = /^\s*<(?:p|div|table|tr|td|details|summary|blockquote|ul|li)\b/i;
const HTML_END = /<\/(?:p|div|table|td|summary|h[1-6])>$/i;
const RULE = /^(?:([-=~^*_#"+])\1{2,}|==|(?:[-*] ){2,}[-*]|<hr ?\/?>)$/;
const ITEM = /^\s*(?:[-*+•–]|\d{1,3}[.)]|#\.)\s+/;
const LINK_DEFINITION = /^\s*\[[^\]]+\]: *\S+(?: +["'(].*)?$/;
/** How plain text marks a heading. */
const CAPITALS = /^[A-Z][A-Z' &/-]{3,40}:?$/;
const CODE_INDENT = 4;

/** The headings, paragraphs, list items, table rows and code of a page. Its `path` tells its format. */
export function readBlocks(page: string, path: string): Block[] {
  const blocks: OpenBlock[] = [];
  /** A heading's level follows from the order in which the page first uses each underline. */
  const underlines = ["="];
  let open: OpenBlock | undefined;
  let isInList = false;
  let isInCallout = false;

  for (const [index, line] of readPageLines(page, path).entries()) {
    const unquoted = line.isCode ? line.text : line.text.replace(QUOTE, "");
    const text = unquoted.replace(CALLOUT_MARK, "");
    // A mark that stands alone is for the text that follows it.
    const awaitsText: boolean = isInCallout && blocks.at(-1)?.isCallout !== true;
    isInCallout = text !== unquoted || awaitsText || (isInCallout && unquoted !== line.text);
    if (text.trim() === "" || (!line.isCode && LINK_DEFINITION.test(text))) {
      if (!line.isCode) open = undefined;
      continue;
    }

    const start = readBlockStart({ ...line, text }, { isInList, isAfterGap: !open });
    const isUnderline = start.kind === "rule" && !/[ <]/.test(text.trim());
    if (isUnderline && open?.kind === "paragraph" && !open.text.endsWith(">")) {
      const mark = text.trim().charAt(0);
      if (!underlines.includes(mark)) underlines.push(mark);
      Object.assign(open, { kind: "heading", depth: underlines.indexOf(mark) + 1 });
      open = undefined;
    } else if (open && continuesBlock(open, start)) {
      open.text += `\n${text.trim()}`;
      open.end_line = index + 1;
    } else {
      open = { ...start, start_line: index + 1, end_line: index + 1, isCallout: isInCallout };
      blocks.push(open);
      isInList = start.kind === "item" || (isInList && start.kind !== "heading" && start.depth > 0);
    }
    if (!line.isCode && HTML_END.test(text)) open = undefined;
  }
  return blocks.map(markCapitalsAsHeading);
}

export function splitCells(row: Block): string[] {
  return row.text
    .split("|")
    .slice(1)
    .map((cell) => cell.trim());
}

type BlockStart = Pick<Block, "kind" | "text" | "depth">;

/** What a line would be if it started a block. */
function readBlockStart(
  { text, isCode }: PageLine,
  { isInList, isAfterGap }: { isInList: boolean; isAfterGap: boolean },
): BlockStart {
  const depth = measureIndent(text);
  const trimmed = text.trim();
  if (isCode) return { kind: "code", text: trimmed, depth };
  if (RULE.test(trimmed)) return { kind: "rule", text: "", depth };
  const [headingStart, marks] = HEADING.exec(text) ?? [];
  if (headingStart && marks) {
    const title = text.slice(headingStart.length).replace(/ [#=]+$/, "");
    return { kind: "heading", text: title.trim(), depth: marks.length };
  }
  const level = HTML_HEADING.exec(text)?.[1];
  if (level) return { kind: "heading", text: trimmed, depth: Number(level) };
  if (ITEM.test(text)) return { kind: "item", text: text.replace(ITEM, ""), depth };
  // reStructuredText puts a badge's name between bars too.
  if (trimmed.startsWith("|")) return { kind: "row", text: trimmed, depth };
  const isIndentedCode = depth >= CODE_INDENT && isAfterGap && !isInList && !trimmed.startsWith("<");
  return { kind: isIndentedCode ? "code" : "paragraph", text: trimmed, depth };
}

function continuesBlock(open: Block, next: BlockStart): boolean {
  if (open.kind === "code") return next.kind === "code" || next.depth >= Math.max(open.depth, CODE_INDENT);
  if (next.kind !== "paragraph" || HTML_START.test(next.text)) return false;
  return open.kind === "paragraph" || open.kind === "item" || HTML_HEADING.test(open.text);
}

function markCapitalsAsHeading(block: Block): Block {
  const isHeading = block.kind === "paragraph" && CAPITALS.test(block.text);
  return isHeading ? { ...block, kind: "heading", depth: 2 } : block;
}
