// The public names, and those that only sibling packages need. These may change in any release.

export { describeIssues, explainUnknownArguments, hasErrno, isAbsent, messageOf } from "./causes.js";
export { versionTooNew, withRemedy } from "./gromit-error.js";
export * from "./index.js";
