export type * from "./contract.js";
export { findUnmatchedGlobs, mayReachSubmodule, missingPaths } from "./missing-paths.js";
export { findMovedScopes } from "./moved-scopes.js";
export { addRule, editRule, findRule, noteRemovals, removeRule } from "./rules.js";
export { ruleApplies } from "./scope.js";
export { createDoctrineStore, doctrineSchema } from "./store.js";
