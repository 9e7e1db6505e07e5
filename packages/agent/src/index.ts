export type * from "./contract.js";
export { openAgent } from "./open-agent.js";
