import type { Citation, Evidence } from "./evidence.js";

/** Only `current` and `accepted` facts reach guides and packets. Declared and observed ones are always current. */
export type FactStatus = "current" | "accepted" | "stale" | "overridden" | "rejected";

/** What an agent or a person found out while working. It is an inferred fact. */
export interface Note {
  readonly id: string;
  readonly content: string;
  readonly status: FactStatus;
  /** Why it is withheld. */
  readonly reason?: string;
  /** The id of the rule that beat it. */
  readonly overridden_by?: string;
  /** Where its lines are now. Those that have changed stand where they were. */
  readonly evidence: readonly Evidence[];
  readonly author: string;
  readonly created_at: string;
  /** The ids of other notes that cite the same lines, and say something else. */
  readonly beside?: readonly string[];
}

/** What it takes to find some cited lines again, and to tell that they have changed. */
export interface NoteAnchor {
  /** Of the lines, and of their whole file. */
  readonly hash: string;
  readonly file_hash: string;
  /** Of the lines, in characters. */
  readonly length: number;
  /** How often the same lines were in the file, and which of those was cited, from 0. */
  readonly copies: number;
  readonly which: number;
  /** What to search other files for. Absent where the lines are too short or too common to be followed so. */
  readonly longest_line?: string;
  /** Other files that had the same lines already, so that finding them there is no sign of a move. */
  readonly twins?: readonly string[];
}

export interface NoteCitation extends Citation {
  /** Absent from one that a person typed into the team file, which cites whatever is at its lines. */
  readonly anchor?: NoteAnchor;
}

/** A note as a cell or the team file keeps it. Its status is never stored. */
export interface StoredNote extends Pick<Note, "id" | "content" | "author" | "created_at"> {
  readonly evidence: readonly NoteCitation[];
  /** What it cited before it was remembered again for other lines. Another branch may still have those. */
  readonly former_evidence?: readonly NoteCitation[];
  readonly decision?: "accepted" | "rejected";
  readonly decided_at?: string;
}

export interface Remembered extends Omit<Note, "beside"> {
  /** `known` means that this note already said the same. `renewed`, that it did, and now cites the given lines. */
  readonly outcome: "added" | "known" | "renewed";
  /** The other notes on the same lines, oldest first, for review. */
  readonly beside: readonly Note[];
}
