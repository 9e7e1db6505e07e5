export type * from "./contract.js";
export { openRepo } from "./open-repo.js";
export { readUnchanged } from "./scan/read-file.js";
export { SCAN_VERSION } from "./scan/snapshot.js";
export { redactSecrets } from "./secrets/redact.js";
