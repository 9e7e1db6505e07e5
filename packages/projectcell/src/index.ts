export { createCellStore } from "./cell-store.js";
export type * from "./contract.js";
export { projectFileSchema } from "./project-file.js";
