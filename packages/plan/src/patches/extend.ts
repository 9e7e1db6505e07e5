import { applyEdits, type Edit, type FileChange } from "@gromit/patch/internal";
import type { PlanDiff } from "../contract.js";
import { refuse } from "../task/refuse.js";
import { inOrder, rebase } from "./bind.js";

const areMeeting = (left: Edit, right: Edit) =>
  left.start === right.start ||
  (left.start < right.start + right.remove && right.start < left.start + left.remove);

const contains = (outer: Edit, inner: Edit) =>
  outer.start <= inner.start && inner.start + inner.remove <= outer.start + outer.remove;

/** Joins more edits to a diff's own. One of its own gives way only to an edit that rewrites all of its lines. */
export function extendChange(diff: PlanDiff, more: FileChange): FileChange {
  const own = rebase(diff, more.before);
  if (!own || more.after === undefined)
    throw refuse("PATCH_INVALID", `The hunks can't join the patch of ${diff.path}.`, "Only change lines.");

  const kept = own.edits.filter((edit) => {
    const rivals = more.edits.filter((other) => areMeeting(edit, other));
    if (rivals.length === 0) return true;
    if (rivals.some((other) => contains(other, edit))) return false;
    throw refuse(
      "PATCH_INVALID",
      `A hunk changes a part of lines ${edit.start + 1}-${edit.start + edit.remove}, which the patch changes.`,
      "Rewrite all of those lines, or none.",
    );
  });
  const edits = inOrder([...kept, ...more.edits]);
  return { ...own, edits, after: applyEdits(own.before, edits) };
}
