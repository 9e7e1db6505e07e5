import { hashOf } from "@gromit/fact/plain";
import { applyEdits, type Edit, type FileChange, formatDiff, linesOf } from "@gromit/patch";
import type { LineRange, PlanDiff, RepositorySource } from "../contract.js";
import { anchorOf, follow, printsOf } from "./anchors.js";

export const hashOfFile = (text: string | undefined) => (text === undefined ? null : hashOf(text));

/** The parts of a diff that tie it to a file's content. */
export function bind(change: FileChange, source?: RepositorySource) {
  const { before, edits } = change;
  const prints = printsOf(before);
  const rangeOf = ({ start, remove }: Edit): LineRange =>
    remove > 0
      ? [start + 1, start + remove]
      : [Math.max(1, start), Math.max(1, Math.min(start + 1, prints.length))];
  return {
    patch: formatDiff(change, source?.redact),
    edits: edits.map((edit) => ({ ...edit, anchor: anchorOf(edit, prints) })),
    basisHash: hashOfFile(before),
    ranges: edits.map(rangeOf),
  };
}

/** What a diff would do to the file as it is now. Undefined if the lines that it touches have changed. */
export function rebase(diff: PlanDiff, before: string | undefined): FileChange | undefined {
  const { path, to, action, basisHash } = diff;
  let edits: readonly (Edit | undefined)[] = diff.edits.map(({ anchor: _, ...edit }) => edit);
  if (hashOfFile(before) !== basisHash) {
    if (action !== "modify" || before === undefined) return undefined;
    const prints = printsOf(before);
    edits = diff.edits.map((edit) => follow(edit, prints));
  }
  const found = edits.filter((edit) => edit !== undefined);
  if (found.length < edits.length || !areApart(found)) return undefined;
  // A line that has no ending must stay the last.
  const length = linesOf(before).length;
  if (
    found.some(
      ({ start, remove, insert }) => insert.at(-1)?.endsWith("\n") === false && start + remove < length,
    )
  )
    return undefined;
  const after = action === "delete" ? undefined : applyEdits(before, found);
  return { path, ...(to && { to }), before, after, edits: found };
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
