import type { Evidence, StoredNote } from "@gromit/fact/contract";
import { collectStems } from "@gromit/text/internal";
import type { ReviewedNote } from "../contract.js";
import { toEvidence } from "./follow-lines.js";
import { claimsKey, stemKey } from "./note-keys.js";
import { compareByAge, type NoteReviewer } from "./note-reviewer.js";
import { readWording, saysTheSame } from "./rewording.js";

/** Synonyms and filler aside, a rewording has the same stems. One that shares fewer than this isn't read. */
const MIN_SHARED_STEMS = 0.3;

export interface SameNote extends ReviewedNote {
  /** The note with the draft's evidence, if its own has changed or it had none. */
  readonly renewed?: StoredNote;
}

/** The known note that a draft only repeats. The same words about another place are another note. */
export async function findSameNote(reviewer: NoteReviewer, draft: StoredNote): Promise<SameNote | undefined> {
  const cited = draft.evidence.map(toEvidence);
  const rewordings = await Promise.all(listRewordings(reviewer, draft).map(reviewer.review));
  const isOnSamePlace = ({ note, stored }: ReviewedNote) =>
    stored.id === draft.id ||
    cited.length === 0 ||
    note.evidence.some((old) => cited.some((now) => overlap(old, now)));

  const standing = rewordings.find((each) => each.lostEvidence.length === 0 && isOnSamePlace(each));
  if (standing) return standing;

  const isOnSameFile = ({ note }: ReviewedNote) =>
    note.evidence.some((old) => cited.some(({ path }) => path === old.path || !reviewer.tree.file(old.path)));
  const outdated = rewordings.find(
    (each) =>
      each.stored.evidence.length === 0 ||
      (each.lostEvidence.length > 0 && (cited.length === 0 || isOnSameFile(each))),
  );
  if (!outdated || outdated.stored.decision === "rejected") return outdated;
  return { ...outdated, renewed: renew(outdated.stored, draft) };
}

/** Oldest first. */
function listRewordings({ index }: NoteReviewer, { content }: StoredNote): StoredNote[] {
  const wording = readWording(content);
  const claims = claimsKey(wording.claims);
  const stems = [...collectStems(content)].map(stemKey);
  return index
    .lookUp([claims, ...stems])
    .filter(({ keys }) => keys.includes(claims) && keys.length - 1 >= MIN_SHARED_STEMS * stems.length)
    .map((match) => match.read())
    .filter((known) => saysTheSame(readWording(known.content), wording))
    .sort(compareByAge);
}

function overlap(left: Evidence, right: Evidence): boolean {
  return left.path === right.path && left.start_line <= right.end_line && right.start_line <= left.end_line;
}

/** Nobody has checked it against the new lines, so it is no longer accepted. */
function renew({ id, content, evidence }: StoredNote, draft: StoredNote): StoredNote {
  return { ...draft, id, content, ...(evidence.length > 0 && { former_evidence: evidence }) };
}
