export type * from "./contract/model.js";
export type * from "./contract/requests.js";
export type * from "./contract/source.js";
export type * from "./contract/steps.js";
export type * from "./contract/task.js";
export type * from "./contract/uses.js";
