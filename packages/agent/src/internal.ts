// The public names, and those that only sibling packages need. These may change in any release.

export * from "./index.js";
export { findArms } from "./loop/arms.js";
export { findMainError } from "./proof/failure-lines.js";
export {
  describeCall,
  describeFailure,
  describeOutcome,
  describeStep,
  MODE_DESCRIPTIONS,
} from "./wording.js";
