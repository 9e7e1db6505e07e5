export type * from "./contract/conversation.js";
export type * from "./contract/doctor.js";
export type * from "./contract/hook.js";
export type * from "./contract/memory.js";
export type * from "./contract/setup.js";
