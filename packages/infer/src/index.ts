export { checkInference, claimSchema } from "./check-inference.js";
export type * from "./contract.js";
export { recordDecision } from "./facts/record-decision.js";
export { createModelInferrer } from "./model-inferrer.js";
export { previewPass } from "./pass/preview-pass.js";
export { runPass } from "./pass/run-pass.js";
