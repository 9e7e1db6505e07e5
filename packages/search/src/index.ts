export type * from "./contract.js";
export { openIndex, updateIndex } from "./search-index.js";
export { createSegmentBuilder } from "./segment/builder.js";
export { listIndexedKeys } from "./store/segment-store.js";
