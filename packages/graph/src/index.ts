export { findCompanions, indexCompanions } from "./changes/companions.js";
export { findRelatedFiles } from "./changes/related-files.js";
export type * from "./contract.js";
export { openImportGraph } from "./imports/open-graph.js";
export { decodeImportTable, encodeImportTable } from "./imports/table.js";
export { updateImportTable } from "./imports/update.js";
export { createTestCheck, createTestFinder, indexSubjects } from "./tests/find-tests.js";
export { createLoadCheck } from "./tests/load-check.js";
