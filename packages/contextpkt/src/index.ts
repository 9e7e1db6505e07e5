export { proofOf } from "./code/tests-of-work.js";
export { createCompiler } from "./compiler.js";
export type * from "./contract.js";
export { renderPacket } from "./render.js";
export { packetSchema } from "./schema.js";
export { loadTokenCounter } from "./tokens/counter.js";
