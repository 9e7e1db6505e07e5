import { applyEdits, changeBetween, type Edit, type FileChange } from "@gromit/patch/internal";
import type { PlanDiff } from "../contract.js";
import { refuse } from "../task/refuse.js";
import { inOrder, rebase } from "./bind.js";

const areMeeting = (left: Edit, right: Edit) =>
  left.start === right.start ||
  (left.start < right.start + right.remove && right.start < left.start + left.remove);

const contains = (outer: Edit, inner: Edit) =>
  outer.start <= inner.start && inner.start + inner.remove <= outer.start + outer.remove;

const identify = ({ start, remove, insert }: Edit) => `${start} ${remove} ${insert.join("")}`;

/** Joins more edits to a diff's own. One of its own gives way only to an edit that rewrites all of its lines. */
export function extendChange(diff: PlanDiff, more: FileChange): FileChange {
  const own = rebase(diff, more.before);
  if (!own || more.after === undefined)
    throw refuse("PATCH_INVALID", `The hunks can't join the patch of ${diff.path}.`, "Only change lines.");

  const kept = own.edits.filter((edit) => !more.edits.some((other) => isReplacedBy(edit, other)));
  // A hunk's context may take in lines that the patch changes already, and change them in the same way.
  const made = new Set(kept.flatMap(splitIntoLines).map(identify));
  const added = more.edits.flatMap(splitIntoLines).filter((edit) => !made.has(identify(edit)));
  const contested = kept.find((edit) => added.some((other) => areMeeting(edit, other)));
  if (contested) {
    const lines = `${contested.start + 1}-${contested.start + contested.remove}`;
    const message = `A hunk changes a part of lines ${lines}, which the patch changes in another way.`;
    throw refuse("PATCH_INVALID", message, "Rewrite all of those lines, or none.");
  }
  return changeBetween({ ...own, after: applyEdits(own.before, inOrder([...kept, ...added])) });
}

/** An insertion beside some lines is no part of them, so an edit of those doesn't replace it. */
function isReplacedBy(edit: Edit, other: Edit): boolean {
  const isBeside = edit.remove === 0 && other.remove > 0 && edit.start === other.start;
  return areMeeting(edit, other) && contains(other, edit) && !isBeside;
}

function splitIntoLines(edit: Edit): Edit[] {
  if (edit.remove !== edit.insert.length) return [edit];
  return edit.insert.map((line, at) => ({ start: edit.start + at, remove: 1, insert: [line] }));
}
