// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { HOST_NAMES } from "./protocol/hosts.js";
export { logFault } from "./state/log.js";
