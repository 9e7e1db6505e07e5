// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { PROVENANCE } from "./tracker.js";
