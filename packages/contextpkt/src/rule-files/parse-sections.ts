import { markFencedLines } from "@gromit/text/internal";

/** A paragraph, an item of a list, a row of a table, or a block of code. */
export interface Block {
  readonly kind: "paragraph" | "item" | "row" | "code";
  /** With the blank lines before it. */
  readonly lines: string[];
  /** What it makes no sense without: the item that it is under, the line that introduces it, or its table's head. */
  readonly parent?: Block;
  readonly indent: number;
}

export interface RuleSection {
  /** Empty above the first heading. */
  readonly title: string;
  /** As it is written. */
  readonly heading: string;
  readonly level: number;
  readonly parent?: RuleSection;
  readonly blocks: Block[];
}

const HEADING = /^(#{1,6}) +(.*)/;
const ITEM = /^\s*(?:[-*+]|\d+[.)]) /;
const ROW = /^\s*\|/;
const TABLE_RULE = /^[\s|:-]+$/;
const INTRODUCES = /[:：]\W{0,3}$/;
/** In a file with no headings, a short line between a blank line and a list serves as one. */
const PLAIN_TITLE = /^[\w*][^.!?]{0,50}$/;

/** Cuts Markdown at its headings, and each section into blocks. No line with text is lost or changed. */
export function parseSections(markdown: string): RuleSection[] {
  const lines = markFencedLines(markdown.split("\n"));
  const hasHeadings = lines.some(({ line, kind }) => kind === "text" && HEADING.test(line));
  const getLine = (at: number) => lines[at]?.line ?? "";
  function readHeading(at: number): { title: string; level: number } | undefined {
    const [, marks, title = ""] = HEADING.exec(getLine(at)) ?? [];
    if (marks) return { title, level: marks.length };
    if (hasHeadings || getLine(at - 1) !== "" || ITEM.test(getLine(at))) return undefined;
    const isTitle = PLAIN_TITLE.test(getLine(at)) && ITEM.test(getLine(at + 1) || getLine(at + 2));
    return isTitle ? { title: getLine(at).replace(/[:*]/g, ""), level: 2 } : undefined;
  }

  let section: RuleSection = { title: "", heading: "", level: Number.POSITIVE_INFINITY, blocks: [] };
  const sections = [section];
  let blanks: string[] = [];
  for (const [at, { line, kind }] of lines.entries()) {
    const heading = kind === "text" ? readHeading(at) : undefined;
    const last = section.blocks.at(-1);
    if (heading) {
      let parent: RuleSection | undefined = section;
      while (parent && parent.level >= heading.level) parent = parent.parent;
      section = { ...heading, heading: line, parent, blocks: [] };
      sections.push(section);
    } else if (kind === "text" && line.trim() === "") {
      blanks.push(line);
      continue;
    } else if (kind === "code" || kind === "closing-fence") last?.lines.push(line);
    else if (last && kind === "text" && blanks.length === 0 && continues(last, line)) last.lines.push(line);
    else section.blocks.push(startBlock([...blanks, line], kind === "opening-fence", last));
    blanks = [];
  }
  return sections.filter(({ heading, blocks }) => heading !== "" || blocks.length > 0);
}

function continues({ kind }: Block, line: string): boolean {
  if (kind === "row") return TABLE_RULE.test(line);
  return kind !== "code" && !ITEM.test(line) && !ROW.test(line);
}

function startBlock(lines: string[], isCode: boolean, last: Block | undefined): Block {
  const line = lines.at(-1) ?? "";
  const kind = isCode ? "code" : ITEM.test(line) ? "item" : ROW.test(line) ? "row" : "paragraph";
  const indent = line.length - line.trimStart().length;
  return { kind, lines, indent, parent: findParent({ kind, indent }, last) };
}

function findParent({ kind, indent }: Pick<Block, "kind" | "indent">, last?: Block): Block | undefined {
  if (kind === "row" && last?.kind === "row") return last.parent?.kind === "row" ? last.parent : last;
  for (let above = last; above; above = above.parent) {
    if (above.kind === "item" && above.indent < indent) return above;
    const introduces = above.kind !== "code" && INTRODUCES.test(above.lines.at(-1) ?? "");
    if (introduces && above === last && (above.kind === "paragraph" || kind === "code")) return above;
    if (introduces && above.kind === "paragraph" && kind === "item") return above;
  }
  return undefined;
}

/** A section's heading and some of its blocks, as they are written. */
export function formatSection({ heading, blocks }: RuleSection, kept: readonly Block[] = blocks): string {
  // An item whose list has lost its start would else seem to go on from the block above it.
  const lines = kept.flatMap((block, at) => {
    const above = kept[at - 1];
    const isOrphan = above && above.kind !== block.kind && above !== block.parent && block.lines[0] !== "";
    return isOrphan && kept.length < blocks.length ? ["", ...block.lines] : block.lines;
  });
  return [heading, ...lines].join("\n").trim();
}
