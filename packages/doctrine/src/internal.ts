// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { findUnmatchedGlobs, mayReachSubmodule, missingPaths } from "./missing-paths.js";
export { findMovedScopes } from "./moved-scopes.js";
export { editRule, findRule, noteRemovals, removeRule } from "./rules.js";
