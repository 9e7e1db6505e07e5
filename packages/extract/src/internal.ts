// The public names, and those that only sibling packages need. These may change in any release.

export { describeGeneratedFiles } from "./generated/generated.js";
export * from "./index.js";
export { createInputMatcher, runExtractor } from "./run-extractors.js";
