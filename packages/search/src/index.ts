export type * from "./contract.js";
export { updateIndex } from "./search-index.js";
export { createSegmentBuilder } from "./segment/builder.js";
