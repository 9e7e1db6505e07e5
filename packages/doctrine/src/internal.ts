// The public names, and those that only sibling packages need. These may change in any release.

export { createDoctrineBook } from "./book/doctrine-book.js";
export { convertToFact } from "./commands/command-fact.js";
export { createCommandStore } from "./commands/command-store.js";
export { type Declarations, declareCommand, withdrawCommand } from "./commands/edit-commands.js";
export * from "./index.js";
export { findUnmatchedGlobs, mayReachSubmodule, missingPaths } from "./missing-paths.js";
export { findMovedScopes } from "./moved-scopes.js";
export { editRule, findRule, noteRemovals, removeRule } from "./rules.js";
export {
  hashRuleText,
  listUnsharedCommands,
  listUnsharedRules,
  mergeTeamCommands,
  mergeTeamRules,
} from "./team/merge.js";
export { createSharedEntryError, describeStillShared } from "./team/shared-entries.js";
