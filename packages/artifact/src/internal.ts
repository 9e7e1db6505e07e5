// The public names, and those that only sibling packages need. These may change in any release.

export { createContentStore } from "./content/content-store.js";
export * from "./index.js";
export { withLock } from "./lock/lock.js";
export { fileBackend } from "./store/json-store.js";
