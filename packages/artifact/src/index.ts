export { createFileCache } from "./cache/file-cache.js";
export { createContentStore } from "./content/content-store.js";
export type * from "./contract.js";
export { type LockOptions, withLock } from "./lock/lock.js";
export { createArtifactStore } from "./store/artifact-store.js";
export { createInMemoryStore } from "./store/in-memory-store.js";
export { createJsonStore, fileBackend } from "./store/json-store.js";
