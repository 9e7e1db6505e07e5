export { proofCommands } from "./proof-commands.js";
export { rankCommands } from "./rank-commands.js";
export { isRunnableTest } from "./runners.js";
