import { cutOff, refuse } from "../refuse.js";
import { HUNK_HEADER, type Hunk, isFileHeader, readHunk } from "./hunk.js";
import { parsePathField, pathsInGitLine } from "./paths.js";

/** What a patch says of one file. A null path is a file that doesn't exist on that side. */
export interface Section {
  from?: string | null;
  to?: string | null;
  /** Its paths may start with git's `a/` and `b/`. */
  isPrefixed?: boolean;
  readonly hunks: Hunk[];
}

const ASSUMPTION = /^(?:[-*] )?\**Assumptions?\b\**:\**\s*(.*)/i;
const UNSUPPORTED = /^(?:GIT binary patch|Binary files |old mode |copy from |new file mode (?!100644))/;
const FIRST_HEADER = /^(\s*)(?:diff --git |--- \S|@@|\*\*\* Begin Patch)/;

/** Lines that start a file's section, and what each says. */
const OPENERS: readonly (readonly [RegExp, (field: string) => Omit<Section, "hunks">])[] = [
  [/^diff --git (.+)/, (fields) => withPaths(pathsInGitLine(fields))],
  [/^\*\*\* Update File: (.+)/, (field) => ({ from: parsePathField(field), to: parsePathField(field) })],
  [/^\*\*\* Add File: (.+)/, (field) => ({ from: null, to: parsePathField(field) })],
  [/^\*\*\* Delete File: (.+)/, (field) => ({ from: parsePathField(field), to: null })],
];

const withPaths = ([from, to]: readonly (string | null)[]) => ({ from, to, isPrefixed: true });

export function parsePatch(text: string): { sections: Section[]; assumptions: string[] } {
  const lines = dedented(
    text
      .replace(/^\ufeff/, "")
      .replace(/\r?\n$/, "")
      .split(/\r?\n/),
  );
  const sections: Section[] = [];
  const assumptions: string[] = [];
  /** The section that the next hunk joins. */
  let open: Section | undefined;
  let [isInBlock, isInEnvelope, isInAssumptions] = [false, false, false];
  const start = (paths: Omit<Section, "hunks">) => sections[sections.push({ ...paths, hunks: [] }) - 1];

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [pattern, says] = OPENERS.find(([opener]) => opener.test(line)) ?? [];
    const assumed =
      ASSUMPTION.exec(line)?.[1] ?? (isInAssumptions ? /^[-*] (.+)/.exec(line)?.[1] : undefined);
    const isBareBody = isInEnvelope && open?.hunks.length === 0 && /^[ +-]/.test(line);
    if (line !== "") isInAssumptions = assumed !== undefined;

    if (assumed !== undefined) assumptions.push(assumed.trim());
    else if (/^(?:```|~~~)/.test(line)) isInBlock = !isInBlock;
    else if (/^\*\*\* (?:Begin|End) Patch/.test(line)) isInEnvelope = line.includes("Begin");
    else if (pattern && says) open = start(says(pattern.exec(line)?.[1] ?? ""));
    else if (isFileHeader(lines, at)) {
      const paths = withPaths([line, lines[++at] ?? ""].map((header) => parsePathField(header.slice(4))));
      open =
        open?.isPrefixed && open.hunks.length === 0 && isAbout(open, paths)
          ? Object.assign(open, paths)
          : start(paths);
      // A model may leave out the hunk's header, too.
      if (/^[ +-]/.test(lines[at + 1] ?? "") && !isFileHeader(lines, at + 1)) at = addHunk(at + 1);
    } else if (HUNK_HEADER.test(line)) at = addHunk(at + 1, line);
    else if (isBareBody) at = addHunk(at);
    else if (/^\+(?!\+\+ )/.test(line) && sections.length > 0)
      throw refuse(
        `Line ${at + 1} of the patch adds a line outside any hunk.`,
        "Start each hunk with an @@ line.",
      );
    else if (open) amend(open, line);
  }

  function addHunk(from: number, header?: string): number {
    const { hunk, next } = readHunk(lines, from, header);
    open ??= start({});
    // Some write several @@ lines in a row, to name a class and its method.
    if (hunk.lines.length > 0 || !HUNK_HEADER.test(lines[next] ?? "")) open?.hunks.push(hunk);
    return next - 1;
  }

  if (sections.length > 0 && (isInBlock || isInEnvelope)) throw cutOff("its block is never closed");
  return { sections, assumptions: assumptions.filter(Boolean) };
}

function isAbout(section: Section, { from, to }: Pick<Section, "from" | "to">): boolean {
  const bare = (path?: string | null) => path?.replace(/^[ab]\//, "");
  return from === null ? bare(section.to) === bare(to) : bare(section.from) === bare(from);
}

/** Reads one of the lines between a file's first header and its hunks. */
function amend(section: Section, line: string): void {
  if (UNSUPPORTED.test(line))
    throw refuse(`"${line}" can't be applied.`, "Change only the text of plain files.");
  if (line.startsWith("new file mode")) section.from = null;
  if (line.startsWith("deleted file mode")) section.to = null;
  const [, moved] = /^\*\*\* Move to: (.+)/.exec(line) ?? [];
  if (moved) section.to = parsePathField(moved);
  const [, side, path] = /^rename (from|to) (.+)/.exec(line) ?? [];
  if (path) section[side as "from" | "to"] = `${side === "from" ? "a" : "b"}/${parsePathField(path)}`;
}

/** A diff in a list item is indented as a whole. */
function dedented(lines: string[]): string[] {
  const indent = lines.map((line) => FIRST_HEADER.exec(line)?.[1]).find((found) => found !== undefined);
  return indent ? lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)) : lines;
}
