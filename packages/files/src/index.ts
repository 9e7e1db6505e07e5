export type * from "./contract.js";
export { flushFolder, makeFolder } from "./folders.js";
export { realPath } from "./real-path.js";
export { writeAtomically, writeDraft } from "./write-atomically.js";
