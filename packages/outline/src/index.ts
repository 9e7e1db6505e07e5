export type * from "./contract.js";
export { createImportResolver } from "./import-resolver.js";
export { createLanguageTable } from "./language-table.js";
export { listAffectedLookups } from "./lookups.js";
export { createOutliner } from "./outliner.js";
