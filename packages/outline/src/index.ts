export type * from "./contract.js";
export { createImportResolver } from "./import-resolver.js";
export { createOutliner } from "./outliner.js";
