import { parseTaskId } from "./task-id.js";

export type NodeKind = "heading" | "item" | "paragraph";

/** What a line that starts a node says about it. */
export interface NodeStart {
  readonly kind: NodeKind;
  /** A node is inside the last one before it that is less deep. */
  readonly depth: number;
  readonly text: string;
  readonly listNumber?: string;
  readonly isCheckbox?: boolean;
  /** The next line is its underline. */
  readonly isUnderlined?: boolean;
}

/** A node that later lines may still add to. */
export interface OpenNode {
  readonly depth: number;
  readonly node: {
    readonly kind: NodeKind;
    readonly title: string;
    readonly id?: string;
    readonly parent?: { readonly kind: NodeKind };
  };
}

interface LineContext {
  /** Outermost first. */
  readonly open: readonly OpenNode[];
  /** It follows a blank line or a heading. */
  readonly startsBlock: boolean;
  readonly nextLine: string;
}

const CRITERIA_TITLES = [
  "acceptance",
  "success criteria",
  "definition of done",
  "done when",
  "verif(?:y|ication)",
  "independent test",
  "验收(?:标准|条件)?|驗收(?:標準|條件)?|完成标准|受け?入れ?(?:条件|基準)|完了条件",
  "(?:인수|수용|완료) ?(?:기준|조건)|критерии при[её]мки|(?:akzeptanz|abnahme)kriterien",
  "critères d['’]acceptation|criterios de aceptación|critérios de aceit(?:ação|e)",
  String.raw`ac-?\d*\b`,
];
export const CRITERIA = new RegExp(`^(?:${CRITERIA_TITLES.join("|")})`, "i");

const HEADING = /^ {0,3}(#{1,6})[ \t]+(.*)/;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
const LIST_ITEM = /^\s*(?:[-*+•][ \t]+|(\d{1,4})(?:[.)][ \t]+|[、．）][ \t]*))(\[.\]\*?[ \t]*)?(.*)/;
/** Unlike a sentence that happens to wrap before "verify". */
const LABEL = /^(?:[\p{L}\d_ '’-]+(?:\*[*_]*)?[:：]|[*_]{2}[\p{L}\d_ '’-]+[*_]{2}\s*$)/u;
/** A line such as `**Task 1: Cap retries**`, which heads what follows as a heading would. */
const BOLD_TASK = /^(?:\*\*[^*]+\*\*[:：]?\s*$|\**(?:(?:task|step) #?|(?:任[务務]|タスク|작업) ?)\d)/i;
const BOLD_TASK_DEPTH = 7;
/** Headings nest by level, and anything else below them by indentation. */
const ITEM_DEPTH = 10;

/** Undefined for a line that continues the node above it. The first reading that fits is taken. */
export function parseNodeStart(line: string, context: LineContext): NodeStart | undefined {
  return (
    parseHeading(line) ??
    parseListItem(line, context) ??
    parseUnderlinedHeading(line, context) ??
    parseCriteriaOfTask(line, context) ??
    parseBoldTask(line) ??
    parseTableRow(line) ??
    parseParagraph(line, context)
  );
}

const measureDepth = (line: string) => ITEM_DEPTH + line.search(/\S/);

function parseHeading(line: string): NodeStart | undefined {
  const [, marks, text = ""] = HEADING.exec(line) ?? [];
  return marks ? { kind: "heading", depth: marks.length, text } : undefined;
}

function parseListItem(line: string, { open }: LineContext): NodeStart | undefined {
  const [item, listNumber, checkbox, text = ""] = LIST_ITEM.exec(line) ?? [];
  if (!item) return undefined;
  const depth = measureDepth(line);
  // Criteria that follow a task's list item belong to it, though they aren't indented.
  const label = open.find(
    ({ node }) => node.kind === "paragraph" && node.parent?.kind === "item" && CRITERIA.test(node.title),
  );
  const isCriterion = label && depth + 1 > label.depth && !parseTaskId(text.replace(/[*`]/g, ""));
  return {
    kind: "item",
    depth: isCriterion ? depth + 1 : depth,
    text,
    listNumber,
    isCheckbox: Boolean(checkbox),
  };
}

function parseUnderlinedHeading(line: string, { startsBlock, nextLine }: LineContext): NodeStart | undefined {
  if (!startsBlock || !UNDERLINE.test(nextLine)) return undefined;
  return { kind: "heading", depth: nextLine.startsWith("=") ? 1 : 2, text: line, isUnderlined: true };
}

/** An unindented label such as `Acceptance:` below a task's list item goes just inside that item. */
function parseCriteriaOfTask(line: string, { open }: LineContext): NodeStart | undefined {
  if (!CRITERIA.test(line.replace(/^[*_]+/, ""))) return undefined;
  const task = open.find(({ node }) => node.kind === "item" && node.id);
  return task && { kind: "paragraph", depth: task.depth + 0.5, text: line };
}

function parseBoldTask(line: string): NodeStart | undefined {
  const isTask = BOLD_TASK.test(line) && parseTaskId(line);
  return isTask ? { kind: "heading", depth: BOLD_TASK_DEPTH, text: line } : undefined;
}

/** Only a row that starts with an id is a node of its own. */
function parseTableRow(line: string): NodeStart | undefined {
  const isTask = line.startsWith("|") && parseTaskId(line.replace(/^[|\s*`]+/, ""));
  return isTask ? { kind: "item", depth: ITEM_DEPTH, text: line.slice(1) } : undefined;
}

function parseParagraph(line: string, { open, startsBlock }: LineContext): NodeStart | undefined {
  const depth = measureDepth(line);
  const above = open.at(-1);
  const isFirstInSection = !above || above.node.kind === "heading";
  const isNew =
    isFirstInSection || (startsBlock && depth <= above.depth) || parseTaskId(line) || isCriteriaLabel(line);
  return isNew ? { kind: "paragraph", depth, text: line } : undefined;
}

function isCriteriaLabel(line: string): boolean {
  const words = line.replace(/^\s*[*_]*/, "");
  return CRITERIA.test(words) && (LABEL.test(words) || LABEL.test(line.trim()));
}
