export type * from "./contract.js";
export { createTracker, hasInputs, provenanceRecordSchema } from "./tracker.js";
