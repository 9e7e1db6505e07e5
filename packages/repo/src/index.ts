export type * from "./contract.js";
export { openRepo } from "./open-repo.js";
export { readUnchanged } from "./scan/read-file.js";
export { redactSecrets } from "./secrets/redact.js";
