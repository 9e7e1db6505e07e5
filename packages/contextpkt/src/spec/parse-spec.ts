import { joinLines, markFencedLines, splitLines } from "@gromit/text/internal";
import { type NodeKind, type NodeStart, parseNodeStart } from "./node-start.js";
import { parseTaskId } from "./task-id.js";

/** A heading, a list item, a table row or a paragraph. Lines count from 1. */
export interface SpecNode {
  readonly kind: NodeKind;
  /** Its first line, without markers. */
  readonly title: string;
  /** The id that it starts with, such as "T003" or "2.1". */
  readonly id?: string;
  /** For an item of a numbered list, its number below its parent's. */
  readonly number?: string;
  readonly isCheckbox: boolean;
  readonly parent?: SpecNode;
  readonly start: number;
  /** The last line of its own text, before any children. */
  ownEnd: number;
  /** The last line of it and its children. */
  end: number;
}

export interface ParsedSpec {
  readonly lines: readonly string[];
  readonly nodes: readonly SpecNode[];
}

/** One that is never closed matches to the end, so that the end is searched for only once. */
const COMMENT = /^[ \t]*<!--.*?(?:-->|(?!.))/gms;
const TITLE_MARKUP = /[*`]|__|^_|\s#+\s*$/g;

/**
 * Reads a spec's outline. People head and nest tasks in ways that Markdown doesn't know, such as a bold line or
 * an unindented list of criteria, so this goes line by line and not through a Markdown parser.
 */
export function parseSpec(text: string): ParsedSpec {
  const lines = splitLines(text);
  const bodyStart = countFrontMatterLines(lines);
  const body = markFencedLines(splitLines(blankComments(text)).slice(bodyStart).map(normalizeSpaces));
  const nodes: SpecNode[] = [];
  const open: { node: SpecNode; depth: number }[] = [];
  let startsBlock = true;
  let isUnderline = false;

  for (const [index, { line, kind }] of body.entries()) {
    const lineNumber = bodyStart + index + 1;
    if (line.trim() === "") {
      startsBlock = true;
      continue;
    }

    const mayStartNode: boolean = !isUnderline && (kind === "text" || kind === "opening-fence");
    // The `---` that starts a block of YAML underlines nothing.
    const nextLine = kind === "text" ? (lines[lineNumber] ?? "") : "";
    const start: NodeStart | undefined = mayStartNode
      ? parseNodeStart(line, { open, startsBlock, nextLine })
      : undefined;
    if (start) {
      while ((open.at(-1)?.depth ?? 0) >= start.depth) open.pop();
      const node = createNode(start, lineNumber, open.at(-1)?.node);
      nodes.push(node);
      open.push({ node, depth: start.depth });
    }

    for (const { node } of open) node.end = lineNumber;
    const current = open.at(-1)?.node;
    if (current) current.ownEnd = lineNumber;
    startsBlock = current?.kind === "heading";
    isUnderline = start?.isUnderlined ?? false;
  }
  return { lines, nodes };
}

function createNode(start: NodeStart, line: number, parent: SpecNode | undefined): SpecNode {
  const { kind, text, listNumber, isCheckbox = false } = start;
  const title = text.replace(TITLE_MARKUP, "").trim();
  const id = parseTaskId(title, { isHeading: kind === "heading" });
  const parentNumber = /^[\d.]+$/.exec(parent?.id ?? parent?.number ?? "")?.[0];
  const number = listNumber && parentNumber ? `${parentNumber}.${listNumber}` : listNumber;
  return { kind, title, id, number, isCheckbox, parent, start: line, ownEnd: line, end: line };
}

/** Keeps every line in its place. */
function blankComments(text: string): string {
  return text.replace(COMMENT, (comment) =>
    comment.endsWith("-->") ? comment.replace(/.+/g, " ") : comment,
  );
}

/** Text that was copied from a web page has no-break spaces, and Chinese and Japanese have a wide one. */
function normalizeSpaces(line: string): string {
  return line.replace(/[\u00a0\u3000]/g, " ").replace(/^\t+/, (tabs) => "    ".repeat(tabs.length));
}

function countFrontMatterLines(lines: readonly string[]): number {
  return lines[0] === "---" && /^\w+:/.test(lines[1] ?? "") ? lines.indexOf("---", 1) + 1 : 0;
}

export function isInside(node: SpecNode, outer: SpecNode): boolean {
  return node.start >= outer.start && node.start <= outer.end;
}

export function listAncestors(node: SpecNode): SpecNode[] {
  const ancestors: SpecNode[] = [];
  for (let outer = node.parent; outer; outer = outer.parent) ancestors.push(outer);
  return ancestors;
}

export function sliceText({ lines }: ParsedSpec, start: number, end: number): string {
  return joinLines(lines, start, end);
}
