import type { Evidence, StoredNote } from "@gromit/fact/contract";
import { NOTE_LIMITS } from "@gromit/fact/internal";
import type { ReviewedNote } from "../contract.js";
import { toEvidence } from "./follow-lines.js";
import { meaningKey } from "./note-keys.js";
import { compareByAge, type NoteReviewer } from "./note-reviewer.js";
import { readWording, saysTheSame } from "./rewording.js";

export interface SameNote extends ReviewedNote {
  /** The note with the draft's citations, if it lacked them or its own have changed. */
  readonly renewed?: StoredNote;
}

/** The known note that a draft only repeats. The same words about another place are another note. */
export async function findSameNote(reviewer: NoteReviewer, draft: StoredNote): Promise<SameNote | undefined> {
  const rewordings = await Promise.all(listRewordings(reviewer, draft).map(reviewer.review));
  const standing = rewordings.filter(({ lostEvidence }) => lostEvidence.length === 0);
  const cited = draft.evidence.map(toEvidence);
  // Words alone renew nothing, or a stale note would return for good.
  if (cited.length === 0) return standing[0] ?? rewordings[0];

  const onSameLines = standing.find(({ note }) => cited.some((place) => overlapsAny(place, note.evidence)));
  const known =
    onSameLines ?? standing.find(({ stored }) => stored.id === draft.id || stored.evidence.length === 0);
  if (known) return { ...known, renewed: addCitations(known, draft) };

  const stale = rewordings.find(({ lostEvidence }) =>
    lostEvidence.some((old) => !reviewer.tree.file(old.path) || cited.some(({ path }) => path === old.path)),
  );
  if (!stale || stale.stored.decision === "rejected") return stale;
  // Nobody has checked it against the new lines, so it is no longer accepted.
  const { id, content, evidence } = stale.stored;
  return { ...stale, renewed: { ...draft, id, content, former_evidence: evidence } };
}

/** Oldest first. */
function listRewordings({ index }: NoteReviewer, { content }: StoredNote): StoredNote[] {
  const wording = readWording(content);
  return index
    .lookUp([meaningKey(wording.meaning)])
    .map((match) => match.read())
    .filter((known) => saysTheSame(readWording(known.content), wording))
    .sort(compareByAge);
}

/** Undefined if it has them all, or a person has reviewed it as it is. */
function addCitations({ stored, note }: ReviewedNote, draft: StoredNote): StoredNote | undefined {
  const added = draft.evidence.filter((citation) => !overlapsAny(toEvidence(citation), note.evidence));
  const evidence = [...stored.evidence, ...added];
  const mayChange = !stored.decision && evidence.length <= NOTE_LIMITS.citations;
  return added.length > 0 && mayChange ? { ...stored, evidence } : undefined;
}

function overlapsAny({ path, start_line, end_line }: Evidence, others: readonly Evidence[]): boolean {
  return others.some(
    (other) => other.path === path && start_line <= other.end_line && other.start_line <= end_line,
  );
}
