export type * from "./contract.js";
export { BUILT_IN_EXTRACTORS } from "./extractors/index.js";
export { describeGeneratedFiles } from "./insights/invariants/generated.js";
export { scopeOf } from "./insights/scope.js";
export { defineExtractor } from "./kit/define-extractor.js";
export { createInputMatcher, type RunOptions, runExtractor, runExtractors } from "./run-extractors.js";
