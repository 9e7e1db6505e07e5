import { splitKeepingEndings } from "./apply/edits.js";
import { findRuns, toComparable } from "./apply/place.js";
import type { Edit, FileChange, Redact } from "./contract.js";

const CONTEXT = 3;

/**
 * A git diff, whose context is wide enough to place each hunk. With `redact`, the old file's
 * secrets are hidden, so it is for showing and not for git.
 */
export function formatDiff({ path, to = path, before, after, edits }: FileChange, redact?: Redact): string {
  const header = [`diff --git ${quoted(`a/${path}`)} ${quoted(`b/${to}`)}`];
  if (before === undefined) header.push("new file mode 100644");
  if (after === undefined) header.push("deleted file mode 100644");
  if (to !== path) header.push(`rename from ${quoted(path)}`, `rename to ${quoted(to)}`);
  if (edits.length > 0) {
    header.push(`--- ${before === undefined ? "/dev/null" : quoted(`a/${path}`)}`);
    header.push(`+++ ${after === undefined ? "/dev/null" : quoted(`b/${to}`)}`);
  }

  const lines = splitKeepingEndings(before && redact ? redact(before, path) : before);
  const keys = lines.map(toComparable);
  let context = CONTEXT;
  const isAmbiguous = ({ start, end }: Group) =>
    end > start && findRuns(keys, keys.slice(start, end)).length > 1;
  while (grouped(edits, context, lines.length).some(isAmbiguous)) context *= 2;

  let growth = 0;
  const hunks = grouped(edits, context, lines.length).map((group) => {
    const own = group.edits.reduce((sum, { remove, insert }) => sum + insert.length - remove, 0);
    const count = group.end - group.start;
    const head = `@@ -${range(group.start, count)} +${range(group.start + growth, count + own)} @@\n`;
    growth += own;
    return head + formatBody(group, lines);
  });
  return `${header.join("\n")}\n${hunks.join("")}`;
}

interface Group {
  readonly start: number;
  end: number;
  readonly edits: Edit[];
}

function grouped(edits: readonly Edit[], context: number, length: number): Group[] {
  const groups: Group[] = [];
  for (const edit of edits) {
    const start = Math.max(0, edit.start - context);
    if (start > (groups.at(-1)?.end ?? -1)) groups.push({ start, end: start, edits: [] });
    const group = groups.at(-1) as Group;
    group.end = Math.min(length, edit.start + edit.remove + context);
    group.edits.push(edit);
  }
  return groups;
}

function formatBody({ start, end, edits }: Group, lines: readonly string[]): string {
  const signed = (sign: string, some: readonly string[]) =>
    some
      .map((line) => sign + line + (line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n"))
      .join("");
  let at = start;
  const parts = edits.map((edit) => {
    const kept = signed(" ", lines.slice(at, edit.start));
    at = edit.start + edit.remove;
    return kept + signed("-", lines.slice(edit.start, at)) + signed("+", edit.insert);
  });
  return parts.join("") + signed(" ", lines.slice(at, end));
}

const range = (start: number, count: number) => `${count === 0 ? start : start + 1},${count}`;
const quoted = (path: string) => (/["\s]/.test(path) ? `"${path.replaceAll('"', '\\"')}"` : path);
