export type * from "./contract.js";
export { refreshInBackground } from "./hook/guide.js";
export { runHook } from "./hook/run-hook.js";
export { HOST_NAMES } from "./protocol/hosts.js";
export { logFault, recentFaults } from "./state/log.js";
