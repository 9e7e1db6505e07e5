// The public names, and those that only sibling packages need. These may change in any release.

export { createCommandStore } from "./commands/command-store.js";
export {
  addCommand,
  COMMAND_LIMITS,
  createCommand,
  findCommand,
  normalizeRun,
  replaces,
} from "./commands/declare-command.js";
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
