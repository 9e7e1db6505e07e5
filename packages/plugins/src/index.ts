export type * from "./contract.js";
export { createUnloadedExtractor, hostExtractor } from "./host-extractor.js";
export { createRegistry } from "./registry.js";
export { readPluginSource, resolvePlugin } from "./source.js";
export {
  DEFAULT_SECONDS,
  describePlugin,
  describeVersion,
  isInterruption,
  openPluginThread,
  PluginTimeout,
} from "./thread.js";
export { readApprovedSource } from "./trust.js";
