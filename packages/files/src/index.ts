export type * from "./contract.js";
export { flushFolder, makeFolder } from "./folders.js";
export { writeAtomically } from "./write-atomically.js";
