export type * from "./contract/derivations.js";
export type * from "./contract/records.js";
