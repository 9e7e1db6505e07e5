export type * from "./contract.js";
export { createGuideRenderer } from "./renderer.js";
export { renderReport } from "./report/render-report.js";
