export { fingerprintFolder, tempFolder, writeFiles } from "./folders.js";
export { CHECKOUT, GROMIT, run } from "./run.js";
export { SHOP } from "./shop.js";
export { createTestRepo, type TestRepo } from "./test-repo.js";
