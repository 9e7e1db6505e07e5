// The public names, and those that only sibling packages need. These may change in any release.

export { createUnloadedExtractor } from "./host-extractor.js";
export * from "./index.js";
export { DEFAULT_SECONDS, describeVersion, isInterruption, PluginTimeout } from "./thread.js";
