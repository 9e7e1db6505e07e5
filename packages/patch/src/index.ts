export { applyEdits, changeBetween, linesOf } from "./apply/edits.js";
export { matchLineEnds } from "./apply/line-ends.js";
export { replaceText } from "./apply/replace-text.js";
export type * from "./contract.js";
export { formatDiff } from "./format-diff.js";
export { pathProblem } from "./parse/paths.js";
export { readPatch } from "./read-patch.js";
