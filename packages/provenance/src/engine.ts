// An entry of its own, so that a query loads no schema library for it.
export type * from "./contract/derivations.js";
export { compressedJsonCodec, jsonCodec } from "./engine/json-codec.js";
export { listReachableInputs } from "./engine/reachable-inputs.js";
export { createEngine } from "./engine/run.js";
