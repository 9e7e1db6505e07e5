// Without the store and its schema library, for a process that must start quickly.

export { hideSecretsOfRule } from "./book/redact-rules.js";
export { ruleApplies } from "./scope.js";
export { mergeTeamRules } from "./team/merge.js";
