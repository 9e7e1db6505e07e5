export interface HunkLine {
  readonly sign: " " | "-" | "+";
  readonly text: string;
}

export interface Hunk {
  readonly lines: readonly HunkLine[];
  /** What its header says, which is never trusted to place it. */
  readonly claimed?: { readonly start: number; readonly old: number; readonly new: number };
  /** The sides on which its last line is marked as having no newline. */
  readonly unended: { readonly old: boolean; readonly new: boolean };
  /** Nothing follows it, so the text may have been cut here. */
  readonly isOpenEnded: boolean;
}

export const HUNK_HEADER = /^@@/;
const COUNTS = /^@@ ?-(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? ?@@/;
const BOUNDARY = /^(?:@@|diff |Index: |\*\*\* |```|~~~|\**Assumptions?\b\**:)/i;
const SIGNED = /^[ +\-\\]/;

export function isFileHeader(lines: readonly string[], at: number): boolean {
  return /^--- \S/.test(lines[at] ?? "") && /^\+\+\+ \S/.test(lines[at + 1] ?? "");
}

export const keepSide = (lines: readonly HunkLine[], side: "old" | "new") =>
  lines.filter(({ sign }) => sign !== (side === "old" ? "+" : "-"));

/** Reads a body from `start`. `next` is the first line after it. */
export function readHunk(all: readonly string[], start: number, header = ""): { hunk: Hunk; next: number } {
  const [, first, old = "1", added = "1"] = COUNTS.exec(header) ?? [];
  const claimed = first === undefined ? undefined : { start: +first, old: +old, new: +added };
  const next = endOfBody(all, start, claimed);

  const lines: HunkLine[] = [];
  const unended = { old: false, new: false };
  let end = next;
  while (end > start && all[end - 1] === "") end--;
  for (const line of all.slice(start, end)) {
    const [sign] = line;
    if (sign === "\\") {
      unended.old ||= lines.at(-1)?.sign !== "+";
      unended.new ||= lines.at(-1)?.sign !== "-";
    } else if (sign === "+" || sign === "-" || sign === " ") lines.push({ sign, text: line.slice(1) });
    else lines.push({ sign: " ", text: line });
  }
  // Empty lines at the end are context that lost its space, as far as the header counts them.
  const lacking = (side: "old" | "new") => (claimed?.[side] ?? 0) - keepSide(lines, side).length;
  if (lacking("old") === lacking("new") && lacking("old") <= next - end)
    for (let left = lacking("old"); left > 0; left--) lines.push({ sign: " ", text: "" });

  const isOpenEnded = all.slice(next).every((line) => line.trim() === "");
  return { hunk: { lines, claimed, unended, isOpenEnded }, next };
}

/** Counts are too often wrong to end a body. They only settle what else would be unclear. */
function endOfBody(all: readonly string[], start: number, claimed: Hunk["claimed"]): number {
  const left = { old: claimed?.old ?? Number.NaN, new: claimed?.new ?? Number.NaN };
  let wasMet = false;
  let lastChange = -1;
  let at = start;
  for (; at < all.length; at++) {
    const line = all[at] ?? "";
    // Removing "-- a" and adding "++ b" looks just like a file's header.
    const isHeader =
      isFileHeader(all, at) && (all[at + 2] ?? "@@").startsWith("@@") && !(left.old === 1 && left.new === 1);
    if (BOUNDARY.test(line) || isHeader) break;
    wasMet = (left.old === 0 && left.new === 0) || (wasMet && line === "");
    if (line !== "" && !SIGNED.test(line) && at > lastChange) {
      // Either prose has begun, or context has lost its space. To stop too soon would drop changes.
      if (
        all[at - 1] === "" &&
        (wasMet || (/:\**$/.test(line) && /^- \S/.test(all[at + 1] ?? "") && !claimed))
      )
        break;
      lastChange = nextChange(all, at);
      if (lastChange === -1) break;
    }
    if (!/^[+\\]/.test(line) && !(wasMet && line === "")) left.old--;
    if (!/^[-\\]/.test(line) && !(wasMet && line === "")) left.new--;
  }
  return at;
}

function nextChange(all: readonly string[], from: number): number {
  for (let at = from; at < all.length && !BOUNDARY.test(all[at] ?? "") && !isFileHeader(all, at); at++)
    if (/^[+-]/.test(all[at] ?? "")) return at;
  return -1;
}
