export { checkInference, claimSchema } from "./check-inference.js";
export type * from "./contract.js";
export { isSupported } from "./is-supported.js";
