// The public names, and those that only sibling packages need. These may change in any release.

export { ARTIFACTS } from "./artifacts.js";
export type * from "./bindings.js";
export { formatCitation, parseCitation } from "./citation-text.js";
export { cite } from "./evidence.js";
export type * from "./formats.js";
export { shortHash } from "./identity.js";
export * from "./index.js";
export { namesNewFile } from "./names-new-file.js";
export { describeRecalled, describeRemembered, WHEN_TO_REMEMBER } from "./note-wording.js";
export { createNoteId, NOTE_LIMITS, noteAnchorSchema, storedNoteSchema } from "./notes.js";
export { strongestPerSubject } from "./precedence.js";
export { getFactData } from "./schemas.js";
export { TEAM_FILE } from "./team-file.js";
export {
  describeCommand,
  describeDoctrineGap,
  describeModule,
  describeRule,
  describeStatement,
  describeTerm,
} from "./wording.js";
