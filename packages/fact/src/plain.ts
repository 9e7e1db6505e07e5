// What needs no schema library, for a process that must start quickly.

export { formatCitation, parseCitation } from "./citation-text.js";
export { shortHash } from "./identity.js";
export { describeLeftover, LEFTOVER_VERBS } from "./leftover-wording.js";
export { normalizeRun } from "./normalize-run.js";
export { describeNote } from "./note-wording.js";
export { readOwnScope } from "./own-scope.js";
export { compileUnseen, keepNewEntries } from "./repeats.js";
export { TEAM_FILE } from "./team-file.js";
export * from "./wording.js";
