export { describeIssues, explainUnknownArguments, hasErrno, isAbsent, messageOf } from "./causes.js";
export type * from "./contract.js";
export { GromitError, isGromitError, versionTooNew, withRemedy } from "./gromit-error.js";
