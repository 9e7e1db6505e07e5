export { checkInference, claimSchema } from "./check-inference.js";
export type * from "./contract.js";
export { createModelInferrer } from "./model-inferrer.js";
