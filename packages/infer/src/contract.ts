export type * from "./contract/facts.js";
export type * from "./contract/inferrer.js";
export type * from "./contract/notes.js";
export type * from "./contract/pass.js";
export type * from "./contract/review.js";
