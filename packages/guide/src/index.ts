export type * from "./contract.js";
export { createGuideRenderer } from "./markdown/renderer.js";
export { renderReport } from "./report/render-report.js";
