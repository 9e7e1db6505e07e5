import { REDACTED } from "@gromit/text";
import { diffArrays } from "diff";
import type { Edit, FileChange, Redact } from "../contract.js";
import { refuse } from "../refuse.js";

/** Past this many changed lines, finding the fewest takes too long, and one edit covers them all. */
const MAX_EDIT_LENGTH = 2000;

/** Each with its line ending, so that joining them gives the text back. */
export function splitKeepingEndings(text = ""): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function applyEdits(text: string | undefined, edits: readonly Edit[]): string {
  const lines = splitKeepingEndings(text);
  let copied = 0;
  const parts = edits.map(({ start, remove, insert }) => {
    const part = lines.slice(copied, start).join("") + insert.join("");
    copied = start + remove;
    return part;
  });
  return parts.join("") + lines.slice(copied).join("");
}

/**
 * The change from one text to another. With `redact`, `after` was written by someone who saw `before`
 * redacted: the lines that they kept get their secrets back.
 */
export function changeBetween(file: Omit<FileChange, "edits">, redact?: Redact): FileChange {
  const { path, before, after } = file;
  const seen = before !== undefined && redact && after?.includes(REDACTED) ? redact(before, path) : before;
  const edits = editsBetween(splitKeepingEndings(seen), splitKeepingEndings(after));
  if (seen !== before && edits.some(({ insert }) => insert.some((line) => line.includes(REDACTED)))) {
    throw refuse(
      `The change would write ${REDACTED} into ${path}, in the place of a secret.`,
      "Leave such lines as they are, or replace the whole value.",
    );
  }
  return { ...file, edits, after: after === undefined ? undefined : applyEdits(before, edits) };
}

function editsBetween(before: string[], after: string[]): Edit[] {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return [oneEdit(before, after)];
  const edits: Edit[] = [];
  let start = 0;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      const last = edits.at(-1);
      const edit = (last && last.start + last.remove === start && edits.pop()) || {
        start,
        remove: 0,
        insert: [],
      };
      edits.push(added ? { ...edit, insert: value } : { ...edit, remove: value.length });
    }
    if (!added) start += value.length;
  }
  return edits;
}

function oneEdit(before: string[], after: string[]): Edit {
  const most = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, remove: before.length - start - tail, insert: after.slice(start, after.length - tail) };
}
