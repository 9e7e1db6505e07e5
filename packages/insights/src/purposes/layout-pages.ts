// Many projects say what their folders are for in one list, table or tree, and not in each folder.
import { posix } from "node:path";
import { getFileName, getFolder, listFilesBelow, listFilesIn, matchAny } from "@gromit/text/internal";
import {
  type Block,
  readBlocks,
  readDescription,
  readPageLines,
  splitCells,
  withoutMarkup,
} from "@gromit/text/internal/prose";
import type { ListingReader } from "../contract.js";
import { type Purpose, README } from "./describe-folder.js";

interface Entry {
  /** As the page writes it. */
  readonly path: string;
  readonly text: string;
  readonly start_line: number;
  readonly end_line: number;
}

const PAGE_FOLDERS = [".", "docs", "doc", ".github"];
const LAYOUT_PAGE = /^(?:architecture|(?:\w+[-_])?(?:layout|structure))\.\w+$/i;
const OTHER_PAGE = /^(?:contributing|development|hacking|agents|claude)\.\w+$/i;
const LAYOUT_HEADING = matchAny(
  [
    /\b(?:structure|layout|architecture|organi[sz]ation|(?:code|source|repo\w*) ?map)\b/,
    /\b(?:packages|modules|crates|components|directories|folders|subprojects)\b/,
    /结构|模块/,
  ],
  "i",
);
const PURPOSE_COLUMN = /\b(?:description|purpose|role|responsibilit|contents?|what|summary)/i;
const LINKED_PATH = /^\**\[[^\]]{1,200}\]\(([^\s()#:]{1,300})\)\**/;
const MARKED_PATH = /^[*`]{1,4}([\w./@-]{1,200}):?[*`]{1,4}|^([\w./@-]{1,200}\/)(?=[ :])/;
const SEPARATOR = /^(?: ?:| [–—-]{1,2}) |^ (?=[A-Z])/;
/** A line of `tree`'s output, or of an indented list, with a remark. */
const TREE_LINE = /^([\s│├└─|`+\\-]*)([\w.@/][\w./@-]*)(?:\s+(?:#|\/\/|<--?|←|[–—-]{1,2})? ?(\S.*))?$/;
const MAX_PAGE_LENGTH = 100_000;

/** What the project's top pages say of its folders, by folder. */
export async function readLayoutPages(repo: ListingReader): Promise<Map<string, Purpose>> {
  const paths = PAGE_FOLDERS.flatMap((folder) => listFilesIn(repo, folder)).map(({ path }) => path);
  const pages = [LAYOUT_PAGE, README, OTHER_PAGE].flatMap((name) =>
    paths.filter((path) => name.test(getFileName(path))),
  );
  const purposes = new Map<string, Purpose>();
  for (const page of pages) {
    const text = (await repo.readText(page))?.slice(0, MAX_PAGE_LENGTH) ?? "";
    for (const { path, text: said, ...lines } of listEntries(text, page)) {
      const folder = resolveFolder(path, page, repo);
      const description = readDescription(said);
      if (folder && description && !purposes.has(folder))
        purposes.set(folder, { description, evidence: { path: page, ...lines } });
    }
  }
  return purposes;
}

function resolveFolder(path: string, page: string, repo: ListingReader): string | undefined {
  const folder = posix.join(path.startsWith("../") ? getFolder(page) : ".", path).replace(/\/$/, "");
  return folder !== "." && listFilesBelow(repo, folder).length > 0 ? folder : undefined;
}

function listEntries(text: string, page: string): Entry[] {
  const lines = readPageLines(text, page).map((line) => line.text);
  const blocks = readBlocks(text, page);
  const isLayoutPage = LAYOUT_PAGE.test(getFileName(page));
  /** The level of the heading that opened a section on the layout. */
  let layoutDepth: number | undefined;
  let purposeColumn = -1;

  return blocks.flatMap((block, index) => {
    if (block.kind === "heading" && (layoutDepth === undefined || block.depth <= layoutDepth))
      layoutDepth = LAYOUT_HEADING.test(block.text) ? block.depth : undefined;
    if (block.kind === "row" && blocks[index - 1]?.kind !== "row")
      purposeColumn = splitCells(block).findIndex((cell) => PURPOSE_COLUMN.test(cell));
    if (layoutDepth === undefined && !isLayoutPage) return [];
    if (block.kind === "row") return readRow(block, purposeColumn);
    // An inner item's path starts from the outer one's.
    if (block.kind === "item" && block.depth < 2) return readItem(block);
    return block.kind === "code"
      ? readTree(lines.slice(block.start_line - 1, block.end_line), block.start_line)
      : [];
  });
}

function readPath(text: string): { path: string; rest: string } | undefined {
  const [found, marked, bare] = LINKED_PATH.exec(text) ?? MARKED_PATH.exec(text) ?? [];
  const path = marked ?? bare;
  return found && path ? { path, rest: text.slice(found.length) } : undefined;
}

function readRow(row: Block, purposeColumn: number): Entry[] {
  const cells = splitCells(row);
  const named = readPath(`${cells[0]} `);
  const text = cells[purposeColumn];
  if (named?.rest.trim() !== "" || purposeColumn < 1 || !text) return [];
  return [{ path: named.path, text, start_line: row.start_line, end_line: row.end_line }];
}

function readItem({ text, start_line, end_line }: Block): Entry[] {
  const named = readPath(text);
  if (!named || !SEPARATOR.test(named.rest)) return [];
  return [{ path: named.path, text: named.rest.replace(SEPARATOR, ""), start_line, end_line }];
}

function readTree(lines: readonly string[], firstLine: number): Entry[] {
  let above: { readonly indent: number; readonly name: string }[] = [];
  const hasBranches = lines.some((line) => /[├└]|[|`+]--/.test(line));
  return lines.flatMap((line, index) => {
    const [, branches = "", name, remark] = TREE_LINE.exec(line.slice(0, 300)) ?? [];
    // Without branches or a slash, the line may be a command with its arguments.
    if (!name || !(hasBranches || name.endsWith("/"))) return [];
    above = [...above.filter(({ indent }) => indent < branches.length), { indent: branches.length, name }];
    if (!remark || withoutMarkup(remark) === "") return [];
    const names = above.map((each) => each.name);
    const start_line = firstLine + index;
    // The tree's root is often the project's own name.
    const paths = hasBranches && above[0]?.indent === 0 ? [names, names.slice(1)] : [names];
    return paths.map((path) => ({ path: path.join("/"), text: remark, start_line, end_line: start_line }));
  });
}
