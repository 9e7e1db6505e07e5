// The public names, and those that only sibling packages need. These may change in any release.

export { applyEdits, changeBetween, splitKeepingEndings } from "./apply/edits.js";
export { matchLineEnds } from "./apply/line-ends.js";
export { findRuns, toComparable } from "./apply/place.js";
export { replaceText } from "./apply/replace-text.js";
export * from "./index.js";
export { pathProblem } from "./parse/paths.js";
