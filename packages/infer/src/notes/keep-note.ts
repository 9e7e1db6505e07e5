import { GromitError } from "@gromit/errors";
import { NOTE_LIMITS, type Remembered, type StoredNote } from "@gromit/fact/internal";
import { findSameNote } from "./find-same-note.js";
import { isStanding, type NoteReviewer } from "./note-reviewer.js";

/** Saves a note unless another says the same. The write comes last, since a query starts again if a file changes under it. */
export async function keepNoteOnce(
  reviewer: NoteReviewer,
  draft: StoredNote,
  save: (note: StoredNote) => Promise<void>,
): Promise<Remembered> {
  const same = await findSameNote(reviewer, draft);
  if (same && !same.renewed) return describeKept(reviewer, same.stored, "known");
  if (!same && reviewer.index.size >= NOTE_LIMITS.notes) {
    throw new GromitError("LIMIT_REACHED", `A project keeps ${NOTE_LIMITS.notes} notes at most.`, {
      remedy: "Make room with `gromit forget`. `gromit project status` lists the stale ones.",
    });
  }
  const kept = same?.renewed ?? draft;
  const remembered = await describeKept(reviewer, kept, same ? "renewed" : "added");
  await save(kept);
  return remembered;
}

async function describeKept(
  reviewer: NoteReviewer,
  stored: StoredNote,
  outcome: Remembered["outcome"],
): Promise<Remembered> {
  const { note } = await reviewer.review(stored);
  const onSameLines = isStanding(note) ? await reviewer.listOnSameLines(note.evidence) : [];
  return { ...note, outcome, beside: onSameLines.filter(({ id }) => id !== note.id) };
}
