export { createFileCache } from "./cache/file-cache.js";
export type * from "./contract.js";
export type { LockOptions } from "./lock/lock.js";
export { createArtifactStore } from "./store/artifact-store.js";
export { createInMemoryStore } from "./store/in-memory-store.js";
export { createJsonStore } from "./store/json-store.js";
