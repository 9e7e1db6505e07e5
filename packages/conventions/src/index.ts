export { auditRules } from "./audit/audit-rules.js";
export type * from "./contract.js";
export { InjectionCache } from "./injection-cache.js";
export { RuleDiscoverer } from "./rule-discoverer.js";
export { parseFrontmatter, shouldInject } from "./scope/frontmatter.js";
export { matchGlobs } from "./scope/globs.js";
export { DEFAULT_CONVENTION_FILES, DEFAULT_RULE_SOURCES } from "./vendors/sources.js";
export { WalkUpDiscoverer } from "./walk-up-discoverer.js";
