// An entry of its own, since a packet needs it only where there are notes.
export { assertNoteFits, draftNote } from "./notes/draft-note.js";
export { keepNoteOnce } from "./notes/keep-note.js";
export { encodeNoteIndex, openNoteIndex } from "./notes/note-index.js";
export {
  compareByAge,
  createNoteReviewer,
  isStanding,
  markBeside,
  type NoteReviewer,
} from "./notes/note-reviewer.js";
export { findNotesForTask } from "./notes/notes-for-task.js";
export { recallNotes } from "./notes/recall-notes.js";
export { listUnsharedNotes, mergeTeamNotes, withoutPrivateLines } from "./notes/team-notes.js";
