// What needs no schema library, for a process that must start quickly.
export { shortHash } from "./identity.js";
export { readOwnScope } from "./own-scope.js";
export * from "./wording.js";
