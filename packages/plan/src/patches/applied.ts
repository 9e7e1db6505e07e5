// Follows patches after they are applied: whether a file still has them, and how another version of it gets them.

import { applyEdits, type Edit, type FileChange, splitKeepingEndings } from "@gromit/patch/internal";
import type { AnchoredLines, PlanDiff } from "../contract.js";
import { createAnchor, followAnchor, type Match } from "./anchors.js";
import { fitEdits, inOrder, matchesHash } from "./bind.js";
import { indexLines } from "./line-index.js";

/** Anchors the new lines of some of a change's edits in the changed file. */
export function anchorResults(own: readonly Edit[], { path, after, edits }: FileChange): AnchoredLines[] {
  if (after === undefined) return [];
  const file = indexLines(path, after);
  const ownStarts = new Set(own.map(({ start }) => start));
  const results: AnchoredLines[] = [];
  let growth = 0;
  for (const { start, remove, insert } of edits) {
    const count = insert.length;
    if (ownStarts.has(start)) results.push({ count, anchor: createAnchor(file, start + growth, count) });
    growth += count - remove;
  }
  return results;
}

interface LocatedEdit {
  readonly edit: Edit;
  /** The text has the edit's new lines. */
  readonly isMade: boolean;
  /** Where its old lines are, if the text has those instead. */
  readonly pending?: Match;
}

function locateEdits(diff: PlanDiff, text: string): LocatedEdit[] {
  if (matchesHash(text, diff.resultHash)) return diff.edits.map((edit) => ({ edit, isMade: true }));
  if (matchesHash(text, diff.basisHash))
    return diff.edits.map((edit) => ({
      edit,
      isMade: false,
      pending: { start: edit.start, contextKept: 1 },
    }));

  const file = indexLines(diff.path, text);
  return diff.edits.map((edit, nth) => {
    const result = diff.results?.[nth];
    const made = result && followAnchor(file, result.anchor, result.count);
    const pending = followAnchor(file, edit.anchor, edit.remove);
    // Both may be found, as when the new lines start like the ones that they were put before.
    const isMade = made !== undefined && made.contextKept >= (pending?.contextKept ?? 0);
    return isMade ? { edit, isMade } : { edit, isMade, pending };
  });
}

/** `text` is the file that the diff wrote, as it is now. */
export function isStillApplied(diff: PlanDiff, text: string | undefined): boolean {
  if (diff.action === "delete") return text === undefined;
  return text !== undefined && locateEdits(diff, text).every(({ isMade }) => isMade);
}

/**
 * Whether a file still has its rounds of diffs. A later round may have rewritten what an earlier one made, or
 * taken it out, so the earlier ones need only leave nothing to do once all are made again.
 */
export function hasAllRounds(rounds: readonly (readonly PlanDiff[])[], text: string | undefined): boolean {
  if (!rounds.at(-1)?.every((diff) => isStillApplied(diff, text))) return false;
  if (text === undefined || rounds.length === 1) return true;
  let replayed = text;
  for (const diff of rounds.flat().filter(({ action }) => action === "modify")) {
    const lacking = locateEdits(diff, replayed).flatMap(({ edit, pending }) =>
      pending ? { ...edit, start: pending.start } : [],
    );
    replayed = applyEdits(replayed, fitEdits(inOrder(lacking), replayed) ?? []);
  }
  return replayed === text;
}

/** Whether every place that an applied diff changed is back as it was, whatever else has changed. */
export function isUndone(diff: PlanDiff, text: string | undefined): boolean {
  if (matchesHash(text, diff.basisHash)) return true;
  if (diff.action !== "modify" || text === undefined) return false;
  const lines = splitKeepingEndings(text);
  return locateEdits(diff, text).every(({ edit, pending }) => {
    if (!pending) return false;
    // New lines that repeat one at their place can make that place look untouched, so the context decides.
    const atPlace = [lines[pending.start - 1], lines[pending.start]].map((line) => line?.trimEnd());
    return pending.contextKept === 1 || !edit.insert.some((line) => atPlace.includes(line.trimEnd()));
  });
}

/**
 * Makes one file's applied diffs in another version of it, such as the committed one. An edit that is there
 * already is left as it is. Undefined if that version has other text where an edit belongs.
 */
export function replayDiffs(diffs: readonly PlanDiff[], version: string): string | undefined {
  let text = version;
  let waiting = diffs;
  while (waiting.length > 0) {
    // Diffs that were applied in turn fit best in the same turn, and those with one basis were applied together.
    const inTurn = waiting.filter(({ basisHash }) => matchesHash(text, basisHash));
    const next = inTurn.length > 0 ? inTurn : waiting.filter((diff) => findPendingEdits(diff, text));
    const edits = fitEdits(inOrder(next.flatMap((diff) => findPendingEdits(diff, text) ?? [])), text);
    if (next.length === 0 || !edits) return undefined;
    text = applyEdits(text, edits);
    waiting = waiting.filter((diff) => !next.includes(diff));
  }
  return text;
}

/** The edits that a text lacks, each at its place there. Undefined if one has no place. */
function findPendingEdits(diff: PlanDiff, text: string): Edit[] | undefined {
  if (diff.action === "create" && text === "") return [...diff.edits];
  const edits: Edit[] = [];
  for (const { edit, isMade, pending } of locateEdits(diff, text)) {
    if (pending) edits.push({ ...edit, start: pending.start });
    else if (!isMade) return undefined;
  }
  return edits;
}
