import { isGromitError, withRemedy } from "@gromit/errors/internal";
import type { NoteTree, ReviewedNote } from "@gromit/infer/contract";
import type { NoteReviewer } from "@gromit/infer/internal/notes";
import { SHARDS } from "@gromit/infer/internal/storage";
import type { Session } from "../derive/context.js";
import { noteIndex, ownNotes } from "../derive/notes.js";
import { loadProjectDoctrine } from "../doctrine/load-rules.js";
import { getTeamFile } from "../team/session-team-file.js";

export const loadNoteFunctions = () => import("@gromit/infer/internal/notes");

/** A damaged shard rejects, unless `mayLackSome` is set. Then it costs a warning, and the others are given. */
export async function openNotes(session: Session, { mayLackSome = false } = {}): Promise<NoteReviewer> {
  const { createNoteReviewer, openNoteIndex } = await loadNoteFunctions();
  const encoded: Uint8Array[] = [];
  for (const shard of await session.once(listUsedShards)) {
    try {
      encoded.push(await session.run.get(noteIndex, shard));
    } catch (error) {
      if (!mayLackSome || !isGromitError(error, "DATA_DAMAGED", "VERSION_TOO_NEW")) throw error;
      const message = `Some notes are left out. ${withRemedy(error)}`;
      session.worktree.parts.warn({ code: "PROJECT_UNREADABLE", message });
    }
  }
  const { rules } = await loadProjectDoctrine(session);
  return createNoteReviewer({ index: openNoteIndex(encoded), tree: createNoteTree(session), rules });
}

/** Most projects have none, and then no code for them need be loaded. */
export async function mayHaveNotes(session: Session): Promise<boolean> {
  return (await session.once(listUsedShards)).length > 0;
}

/** Every note, oldest first. */
export async function reviewAllNotes(session: Session): Promise<ReviewedNote[]> {
  if (!(await mayHaveNotes(session))) return [];
  const { compareByAge, markBeside } = await loadNoteFunctions();
  const { index, review } = await openNotes(session);
  const reviewed = await Promise.all(index.readAll().sort(compareByAge).map(review));
  const marked = markBeside(reviewed.map(({ note }) => note));
  return reviewed.map((each, at) => ({ ...each, note: marked[at] ?? each.note }));
}

async function listUsedShards(session: Session): Promise<string[]> {
  const stamps = await Promise.all(SHARDS.map((shard) => ownNotes.stamp(session, shard)));
  const { notesStamp } = await getTeamFile(session);
  return SHARDS.filter((_, at) => notesStamp !== "" || stamps[at] !== "");
}

export function createNoteTree({ snapshot, readText, analysis }: Session): NoteTree {
  return {
    files: snapshot.files,
    file: (path) => snapshot.file(path),
    readText,
    async listFilesWithWords(words) {
      const { index } = await analysis();
      const lists = words
        .map((word) => index.listFilesWithWord(word))
        .sort((left, right) => left.length - right.length);
      const [fewest = snapshot.paths, ...others] = lists;
      // A word that isn't indexed gives every file, and rules none out.
      const telling = others
        .filter((paths) => paths.length < snapshot.paths.length)
        .map((paths) => new Set(paths));
      return fewest.filter((path) => telling.every((paths) => paths.has(path)));
    },
  };
}
