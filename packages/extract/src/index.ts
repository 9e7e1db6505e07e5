export type * from "./contract.js";
export { BUILT_IN_EXTRACTORS } from "./extractors/index.js";
export { describeGeneratedFiles } from "./generated/generated.js";
export { defineExtractor } from "./kit/define-extractor.js";
export { createInputMatcher, type RunOptions, runExtractor, runExtractors } from "./run-extractors.js";
