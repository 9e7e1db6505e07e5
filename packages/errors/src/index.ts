export type * from "./contract.js";
export { GromitError, isGromitError } from "./gromit-error.js";
