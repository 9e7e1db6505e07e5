export type * from "./contract.js";
export { hostExtractor } from "./host-extractor.js";
export { createRegistry } from "./registry.js";
export { readPluginSource, resolvePlugin } from "./source.js";
export { describePlugin, openPluginThread } from "./thread.js";
export { readApprovedSource } from "./trust.js";
