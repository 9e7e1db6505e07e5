export type * from "./contract.js";
export { createGuideRenderer } from "./markdown/renderer.js";
export { isReport, renderReport } from "./report/render-report.js";
