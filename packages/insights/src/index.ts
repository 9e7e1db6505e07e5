export { describeCentralTypes } from "./central-types/central-types.js";
export type * from "./contract.js";
export { describeDirectories, describeLanguages } from "./structure/file-tree.js";
export { describeModules } from "./structure/module-graph.js";
