export { createCellStore } from "./cell-store.js";
export type * from "./contract.js";
export { cellNameFor } from "./names.js";
export { projectFileSchema } from "./project-file.js";
