export type * from "./contract.js";
export { selectProofCommands } from "./proof-commands.js";
export { rankCommands } from "./rank-commands.js";
export { isRunnableTest } from "./runnable-tests.js";
export { findSkipGuard } from "./skip-guards/find-skip-guard.js";
export { createPackageComparer } from "./whole-commands.js";
