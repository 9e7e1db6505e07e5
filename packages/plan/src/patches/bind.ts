import { shortHash } from "@gromit/fact/internal/plain";
import {
  applyEdits,
  type Edit,
  type FileChange,
  formatDiff,
  matchLineEnds,
  splitKeepingEndings,
} from "@gromit/patch/internal";
import type { LineRange, PlanDiff, RepositorySource } from "../contract.js";
import { createAnchor, followAnchor } from "./anchors.js";
import { indexLines } from "./line-index.js";

export const hashFile = (text: string | undefined) =>
  text === undefined ? null : shortHash(text.replaceAll("\r\n", "\n"));

/** Whether this is the text that was hashed. A saved plan may hold the hash of a text with its CRLFs. */
export const matchesHash = (text: string | undefined, hash: string | null | undefined) =>
  hashFile(text) === hash || (text !== undefined && shortHash(text) === hash);

/** The parts of a diff that tie it to a file's content. */
export function bind(change: FileChange, source?: RepositorySource) {
  const { path, before, edits } = change;
  const file = indexLines(path, before);
  const toLineRange = ({ start, remove }: Edit): LineRange =>
    remove > 0
      ? [start + 1, start + remove]
      : [Math.max(1, start), Math.max(1, Math.min(start + 1, file.lines.length))];
  return {
    patch: formatDiff(change, source?.redact),
    edits: edits.map((edit) => ({ ...edit, anchor: createAnchor(file, edit.start, edit.remove) })),
    basisHash: hashFile(before),
    ranges: edits.map(toLineRange),
  };
}

/** The parts of a diff that say what it does. */
export function describeChange(change: FileChange, source?: RepositorySource) {
  const { path, to, before, after } = change;
  const action: PlanDiff["action"] =
    before === undefined ? "create" : after === undefined ? "delete" : "modify";
  return { path, action, ...(to && { to }), ...bind(change, source) };
}

/** What a diff would do to the file as it is now. Undefined if the lines that it touches have changed. */
export function rebase(diff: PlanDiff, before: string | undefined): FileChange | undefined {
  const { path, to, action } = diff;
  const moved = matchesHash(before, diff.basisHash) ? diff.edits : followEdits(diff, before);
  const edits = moved && fitEdits(moved, before);
  if (!edits) return undefined;
  const after = action === "delete" ? undefined : applyEdits(before, edits);
  return { path, ...(to && { to }), before, after, edits };
}

function followEdits({ path, action, edits }: PlanDiff, text: string | undefined): Edit[] | undefined {
  if (action !== "modify" || text === undefined) return undefined;
  const file = indexLines(path, text);
  const moved: Edit[] = [];
  for (const edit of edits) {
    const match = followAnchor(file, edit.anchor, edit.remove);
    if (!match) return undefined;
    moved.push({ ...edit, start: match.start });
  }
  // Definitions may have changed places.
  return inOrder(moved);
}

/** Gives edits the text's line ends. Undefined if they overlap, or would join two lines. */
export function fitEdits(edits: readonly Edit[], text: string | undefined): Edit[] | undefined {
  const lines = splitKeepingEndings(text);
  const joinsLines = ({ start, remove, insert }: Edit) =>
    insert.at(-1)?.endsWith("\n") === false && start + remove < lines.length;
  if (!areApart(edits) || edits.some(joinsLines)) return undefined;
  return edits.map((edit) => matchLineEnds(edit, lines));
}

/** In order, and with no doubt about which comes first. */
export function areApart(edits: readonly Edit[]): boolean {
  return edits.every(({ start }, at) => {
    const last = edits[at - 1];
    return (
      !last ||
      (start > last.start &&
        start >= last.start + last.remove &&
        last.insert.at(-1)?.endsWith("\n") !== false)
    );
  });
}

export const inOrder = (edits: readonly Edit[]) => edits.toSorted((left, right) => left.start - right.start);
