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
  let growth = 0;
  const hunks = groupUnambiguously(edits, lines).map((group) => {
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
  readonly end: number;
  readonly edits: Edit[];
}

/** Only a hunk that would match several places is given more context. */
function groupUnambiguously(edits: readonly Edit[], lines: readonly string[]): Group[] {
  const keys = lines.map(toComparable);
  const isAmbiguous = ({ start, end }: Group) =>
    end > start && findRuns(keys, keys.slice(start, end)).length > 1;
  const widen = ({ start, end, edits }: Group, by: number): Group => ({
    start: Math.max(0, start - by),
    end: Math.min(lines.length, end + by),
    edits,
  });

  const bare = edits.map((edit) => ({ start: edit.start, end: edit.start + edit.remove, edits: [edit] }));
  let groups = joinTouching(bare.map((group) => widen(group, CONTEXT)));
  for (let more = CONTEXT; groups.some(isAmbiguous); more *= 2)
    groups = joinTouching(groups.map((group) => (isAmbiguous(group) ? widen(group, more) : group)));
  return groups;
}

/** A group that was widened may reach back over several others. */
function joinTouching(groups: readonly Group[]): Group[] {
  const joined: Group[] = [];
  for (let group of groups) {
    for (let last = joined.at(-1); last && group.start <= last.end; last = joined.at(-1)) {
      joined.pop();
      for (const edit of group.edits) last.edits.push(edit);
      group = {
        start: Math.min(last.start, group.start),
        end: Math.max(last.end, group.end),
        edits: last.edits,
      };
    }
    joined.push(group);
  }
  return joined;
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
