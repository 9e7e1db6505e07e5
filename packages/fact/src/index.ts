export type * from "./contract.js";
export { checkDrafts, factFromDraft } from "./evidence.js";
export { failedToStart } from "./failed-to-start.js";
export { dropTestProgress, revealSkippedTests } from "./go-test.js";
export { ranNoTests } from "./ran-no-tests.js";
export { categorySchema, factSchema } from "./schemas.js";
