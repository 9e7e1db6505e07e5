export type * from "./contract.js";
export { addRule } from "./rules.js";
export { ruleApplies } from "./scope.js";
export { createDoctrineStore, doctrineSchema } from "./store.js";
