// An entry of its own, since every query asks whether there are inferred facts or notes, and most projects have none.

export { createInferenceStore, readInference } from "./storage/inference-store.js";
export {
  getShard,
  readAllOwnNotes,
  readOwnNotes,
  SHARDS,
  stampOwnNotes,
  updateOwnNote,
} from "./storage/note-store.js";
