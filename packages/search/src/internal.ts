// The public names, and those that only sibling packages need. These may change in any release.

export { describeEdits } from "./companions/describe-edits.js";
export * from "./index.js";
export { openIndex } from "./search-index.js";
export { listIndexedKeys } from "./store/segment-store.js";
