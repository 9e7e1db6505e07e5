// What only sibling packages need, to find the uses of a name. These may change in any release.

export { decodeBindings, encodeBindings, viewBindings } from "./bindings/codec.js";
export { BINDINGS_VERSION, type BindingReader, loadBindingReader } from "./bindings/readers.js";
