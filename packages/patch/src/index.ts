export type * from "./contract.js";
export { formatDiff } from "./format-diff.js";
export { readPatch } from "./read-patch.js";
