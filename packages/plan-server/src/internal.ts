// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { socketPathFor } from "./socket/socket-path.js";
