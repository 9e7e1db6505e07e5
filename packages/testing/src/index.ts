export { fingerprintFolder, tempFolder, writeFiles } from "./folders.js";
export { createTestRepo, type TestRepo } from "./test-repo.js";
