export type * from "./contract.js";
export { createHookMemory } from "./hook/hook-memory.js";
export { runRefreshJob } from "./hook/refresh-job.js";
export { runHook } from "./hook/run-hook.js";
export { getHooksFolder } from "./state/folder.js";
export { findConversation } from "./state/tool-calls.js";
