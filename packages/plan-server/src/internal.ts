// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { chooseSocketPath } from "./socket/socket-path.js";
export { summarizeTask } from "./summary.js";
