export { describeIssues, hasErrno, isAbsent, messageOf } from "./causes.js";
export type * from "./contract.js";
export { GromitError, isGromitError, tooNew, withRemedy } from "./gromit-error.js";
