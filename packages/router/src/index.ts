export type * from "./contract.js";
export { createQualityStore } from "./quality-store.js";
export { createRouter } from "./router.js";
