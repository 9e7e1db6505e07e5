export type * from "./contract.js";
export { createGuideRenderer } from "./renderer.js";
