export type * from "./contract.js";
export { BUILT_IN_EXTRACTORS } from "./extractors/index.js";
export { defineExtractor } from "./kit/define-extractor.js";
export { type RunOptions, runExtractors } from "./run-extractors.js";
