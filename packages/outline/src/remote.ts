// A pack that runs elsewhere, such as on another thread. The caller carries the messages between the two sides.

export type { PackDescription } from "./remote/protocol.js";
export { createRemotePack } from "./remote/remote-pack.js";
export { servePack } from "./remote/serve-pack.js";
