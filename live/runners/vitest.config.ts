import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

// The runners need the machine's toolchains and certificates, so `tools.ts` makes their environment instead.
export default defineConfig({
  ...base,
  test: {
    include: ["live/runners/*.test.ts"],
    testTimeout: 600_000,
    hookTimeout: 1_200_000,
    reporters: ["verbose"],
  },
});
