export type * from "./contract.js";
export { createSqliteStore } from "./sqlite-store.js";
