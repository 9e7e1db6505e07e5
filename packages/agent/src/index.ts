export type * from "./contract.js";
export { findArms } from "./loop/arms.js";
export { openAgent } from "./open-agent.js";
