// The public names, and those that only sibling packages need. These may change in any release.

export { explainFact } from "./facts/explain-fact.js";
export { findFactById } from "./facts/find-fact.js";
export { filterFacts, listAllFacts } from "./facts/list-facts.js";
export { assertDecidable } from "./facts/record-decision.js";
export * from "./index.js";
