import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["live/hosts/*.test.ts"],
    testTimeout: 300_000,
    maxWorkers: 1,
    reporters: ["verbose"],
  },
});
