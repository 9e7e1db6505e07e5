export type * from "./contract.js";
export { createMemoryServer, serveMemory } from "./server.js";
