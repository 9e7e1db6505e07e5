// The public names, and those that only sibling packages need. These may change in any release.

export { examineCommand } from "./commands/declared-command.js";
export { describeGeneratedFiles } from "./generated/generated.js";
export * from "./index.js";
export { createInputMatcher, runExtractor } from "./run-extractors.js";
