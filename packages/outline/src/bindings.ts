// What only sibling packages need, to find the uses of a name. These may change in any release.

export type { BindingReader } from "./bindings/binding-reader.js";
export { decodeBindings, encodeBindings, viewBindings } from "./bindings/codec.js";
export { BINDINGS_VERSION, loadBindingReader } from "./bindings/readers.js";
export { findFormat } from "./languages/formats/index.js";
