// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { startProcess } from "./start-process.js";
