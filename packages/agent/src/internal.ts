// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { findArms } from "./loop/arms.js";
export { describeCall, describeFailure, describeOutcome, describeStep, describeUndone } from "./wording.js";
