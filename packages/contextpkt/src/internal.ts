// The public names, and those that only sibling packages need. These may change in any release.

export { proveWork } from "./code/tests-of-work.js";
export * from "./index.js";
