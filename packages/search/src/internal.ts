// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { openIndex } from "./search-index.js";
export { listIndexedKeys } from "./store/segment-store.js";
