export { fingerprintFolder, tempFolder, writeFiles } from "./folders.js";
export { PROVIDER_NAMES, startModelServer } from "./model-server.js";
export { SIGNATURE, USAGE } from "./model-wires.js";
export { startRpc } from "./rpc-client.js";
export { CHECKOUT, GROMIT, run } from "./run.js";
export { SHOP } from "./shop.js";
export { createStall, isRunning } from "./stall.js";
export { HAS_TMUX, openTerminal } from "./terminal.js";
export { createTestRepo, type TestRepo } from "./test-repo.js";
