export type * from "./contract.js";
export { createRuleDiscoverer, DEFAULT_CONVENTION_FILES, type DiscovererOptions } from "./rule-discoverer.js";
