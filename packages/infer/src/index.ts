export { checkInference, claimSchema } from "./check-inference.js";
export type * from "./contract.js";
export { explainFact } from "./facts/explain-fact.js";
export { findFactById } from "./facts/find-fact.js";
export { filterFacts, listAllFacts } from "./facts/list-facts.js";
export { recordDecision } from "./facts/record-decision.js";
export { createModelInferrer } from "./model-inferrer.js";
export { previewPass } from "./pass/preview-pass.js";
export { runPass } from "./pass/run-pass.js";
