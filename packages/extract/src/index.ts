export type * from "./contract.js";
export { BUILT_IN_EXTRACTORS } from "./extractors/index.js";
export { createInsightExtractors } from "./insights/index.js";
export { scopeOf } from "./insights/scope.js";
export { defineExtractor } from "./kit/define-extractor.js";
export { createTestFinder } from "./proof/find-tests.js";
export { proofCommands } from "./proof/proof-commands.js";
export { type RunOptions, runExtractors } from "./run-extractors.js";
export { createModuleGraphExtractor } from "./structure/module-graph.js";
