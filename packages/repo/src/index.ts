export type * from "./contract.js";
export { checkGit } from "./git/version.js";
export { openRepo } from "./open-repo.js";
