import type { Note, StoredNote } from "@gromit/fact/contract";
import type { DeclaredRule, SourceTree } from "./review.js";

/** The work tree that notes are checked against. */
export interface NoteTree extends Pick<SourceTree, "files" | "file" | "readText"> {
  /** At least the files that hold all of some words. */
  listFilesWithWords(words: readonly string[]): Promise<readonly string[]>;
}

/** A note that has some of the keys that were looked up. It is decoded only if it is read. */
export interface NoteMatch {
  readonly keys: readonly string[];
  /** How many telling stems it has in all. */
  readonly stemCount: number;
  read(): StoredNote;
}

/** Finds notes by their words and by what they cite, without reading the others. */
export interface NoteIndex {
  readonly size: number;
  /** A note that is followed by one of `lines` matches too, as if it had the key that is given for that line. */
  lookUp(keys: Iterable<string>, lines?: ReadonlyMap<string, string>): NoteMatch[];
  readAll(): StoredNote[];
}

/** All that a note's status depends on. */
export interface NoteContext {
  readonly index: NoteIndex;
  readonly tree: NoteTree;
  readonly rules: readonly Pick<DeclaredRule, "id" | "summary" | "overrides">[];
}

/** What a packet is about. */
export interface NoteRequest {
  /** The task's words. A note must match one passage by itself. */
  readonly passages: readonly string[];
  /** Most relevant first, each with the lines of it that are shown. */
  readonly files: readonly {
    readonly path: string;
    readonly ranges: readonly (readonly [start: number, end: number])[];
  }[];
}

export interface RelevantNote {
  readonly note: Note;
  /** It bears on the task only through these files. Absent if its words match. */
  readonly concerns?: readonly string[];
}
