export type * from "./contract.js";
export { createTracker, hasInputs, PROVENANCE, provenanceRecordSchema } from "./tracker.js";
