export type * from "./contract.js";
export { missingPaths } from "./missing-paths.js";
export { addRule, editRule, removeRule } from "./rules.js";
export { ruleApplies } from "./scope.js";
export { createDoctrineStore, doctrineSchema } from "./store.js";
