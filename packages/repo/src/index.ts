export type * from "./contract.js";
export { checkGit } from "./git/version.js";
export { openRepo } from "./open-repo.js";
export { readUnchanged } from "./scan/read-file.js";
export { joinHashes } from "./scan/snapshot.js";
export { redactSecrets } from "./secrets/redact.js";
