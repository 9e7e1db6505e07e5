export { createCompiler } from "./compiler.js";
export type * from "./contract.js";
export { renderPacket } from "./render.js";
export { packetSchema } from "./schema.js";
