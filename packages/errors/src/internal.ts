// The public names, and those that only sibling packages need. These may change in any release.

export { describeIssues, explainUnknownArguments, getErrorMessage, hasErrno, isAbsent } from "./causes.js";
export { versionTooNew, withRemedy } from "./gromit-error.js";
export * from "./index.js";
