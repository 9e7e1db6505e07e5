import { joinLines, splitLines } from "@gromit/text";

/** A heading, a list item, a table row or a paragraph. Lines count from 1. */
export interface SpecNode {
  readonly kind: "heading" | "item" | "paragraph";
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

const HEADING = /^ {0,3}(#{1,6})[ \t]+(.*)/;
const ITEM = /^(\s*)(?:[-*+•]|(\d{1,4})[.)])[ \t]+(\[.\]\*?[ \t]*)?(.*)/;
const ID =
  /^(?:\[[\p{L}\p{N}]\]|[^\p{L}\p{N}])*(?:(task|step|phase|story|requirement)\s+#?)?((?:[a-z]{1,10}[-_])?[a-z]{1,10}[-_]?\d+(?:\.\d+)*[a-z]?|\d+(?:\.\d+)*)([\]):]|[.,]?(?=[\s~–—]|$))/iu;
export const CRITERIA =
  /^(?:acceptance|success criteria|definition of done|done when|verif(?:y|ication)|independent test|ac-?\d*\b)/i;
/** Unlike a sentence that happens to wrap before "verify". */
const LABEL = /^(?:[\w -]+(?:\*[*_]*)?:|[*_]{2}[\w -]+[*_]{2}\s*$)/;
/** A line such as `**Task 1: Cap retries**`, which heads what follows as a heading would. */
const BOLD_TASK = /^(?:\*\*[^*]+\*\*:?\s*$|\**(?:task|step) #?\d)/i;
/** One that is never closed matches to the end, so that the end is searched for only once. */
const COMMENT = /^[ \t]*<!--.*?(?:-->|(?!.))/gms;
const BOLD_TASK_DEPTH = 7;
/** Headings nest by level, and anything else below them by indentation. */
const ITEM_DEPTH = 10;

export function parseSpec(text: string): ParsedSpec {
  const lines = splitLines(text);
  const visible = splitLines(
    text.replace(COMMENT, (comment) => (comment.endsWith("-->") ? comment.replace(/.+/g, " ") : comment)),
  );
  const nodes: SpecNode[] = [];
  const open: { node: SpecNode; depth: number }[] = [];
  let fence: string | undefined;
  let previousIsBlank = true;

  function begin(
    kind: SpecNode["kind"],
    depth: number,
    start: number,
    written: string,
    marks: { own?: string; box?: string } = {},
  ) {
    while ((open.at(-1)?.depth ?? 0) >= depth) open.pop();
    const parent = open.at(-1)?.node;
    const title = written.replace(/[*`]|__|^_|\s#+\s*$/g, "").trim();
    const above = /^[\d.]+$/.exec(parent?.id ?? parent?.number ?? "")?.[0];
    const number = marks.own && (above ? `${above}.${marks.own}` : marks.own);
    const node = {
      kind,
      title,
      id: idOf(title, kind),
      number,
      isCheckbox: Boolean(marks.box),
      parent,
      start,
      ownEnd: start,
      end: start,
    };
    nodes.push(node);
    open.push({ node, depth });
  }

  for (let index = frontmatterLength(lines); index < lines.length; index++) {
    // Text that was copied from a web page has no-break spaces.
    const line = (visible[index] ?? "")
      .replaceAll("\u00a0", " ")
      .replace(/^\t+/, (tabs) => "    ".repeat(tabs.length));
    const indent = line.search(/\S/);
    if (indent === -1) {
      previousIsBlank = true;
      continue;
    }
    const [heading, item] = fence ? [] : [HEADING.exec(line), ITEM.exec(line)];
    const underline = !fence && previousIsBlank && /^(?:={3,}|-{3,})\s*$/.exec(lines[index + 1] ?? "")?.[0];
    const isRow = !fence && line.startsWith("|") && idOf(line.replace(/^[|\s*`]+/, ""), "item");
    const last = open.at(-1);
    // Criteria that follow a task's list item belong to it, though they aren't indented.
    const label = open.find(
      ({ node }) => node.kind === "paragraph" && node.parent?.kind === "item" && CRITERIA.test(node.title),
    );
    const isCriterion =
      label &&
      item &&
      ITEM_DEPTH + indent + 1 > label.depth &&
      !idOf(item[4]?.replace(/[*`]/g, "") ?? "", "item");
    const words = line.replace(/^\s*[*_]*/, "");
    const startsCriteria = CRITERIA.test(words) && (LABEL.test(words) || LABEL.test(line.trim()));
    const task =
      !fence &&
      CRITERIA.test(line.replace(/^[*_]+/, "")) &&
      open.find(({ node }) => node.kind === "item" && node.id);

    if (heading) begin("heading", heading[1]?.length ?? 1, index + 1, heading[2] ?? "");
    else if (item)
      begin("item", ITEM_DEPTH + indent + (isCriterion ? 1 : 0), index + 1, item[4] ?? "", {
        own: item[2],
        box: item[3],
      });
    else if (underline) begin("heading", underline.startsWith("=") ? 1 : 2, ++index, line);
    else if (task) begin("paragraph", task.depth + 0.5, index + 1, line);
    else if (!fence && BOLD_TASK.test(line) && idOf(line, "paragraph"))
      begin("heading", BOLD_TASK_DEPTH, index + 1, line);
    else if (isRow) begin("item", ITEM_DEPTH, index + 1, line.slice(1));
    else if (
      !fence &&
      (last?.node.kind === "heading" ||
        !last ||
        idOf(line, "paragraph") ||
        startsCriteria ||
        (previousIsBlank && ITEM_DEPTH + indent <= last.depth))
    ) {
      begin("paragraph", ITEM_DEPTH + indent, index + 1, line);
    }

    const marker = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    if (marker) fence = fence === undefined ? marker : marker.startsWith(fence) ? undefined : fence;
    for (const { node } of open) node.end = index + 1;
    const current = open.at(-1)?.node;
    if (current) current.ownEnd = index + 1;
    previousIsBlank = current?.kind === "heading";
  }
  return { lines, nodes };
}

function idOf(title: string, kind: SpecNode["kind"]): string | undefined {
  const [, label, id = "", closer] = ID.exec(title) ?? [];
  // Outside a heading, "3 retries" and "utf8 text" start with a word, not an id.
  const isPlainWord = /^\d+$|^[a-z]{2}/.test(id) && !label && !closer;
  return id === "" || (isPlainWord && kind !== "heading") ? undefined : id;
}

function frontmatterLength(lines: readonly string[]): number {
  return lines[0] === "---" && /^\w+:/.test(lines[1] ?? "") ? lines.indexOf("---", 1) + 1 : 0;
}

export function isInside(node: SpecNode, outer: SpecNode): boolean {
  return node.start >= outer.start && node.start <= outer.end;
}

export function ancestorsOf(node: SpecNode): SpecNode[] {
  const ancestors: SpecNode[] = [];
  for (let outer = node.parent; outer; outer = outer.parent) ancestors.push(outer);
  return ancestors;
}

export function textOf({ lines }: ParsedSpec, start: number, end: number): string {
  return joinLines(lines, start, end);
}
