import { defineConfig } from "vitest/config";
import base from "../vitest.config.js";

// Checks against real servers. None is part of `npm test`.
export default defineConfig({
  ...base,
  test: { ...base.test, include: ["live/*.test.ts"], testTimeout: 600_000 },
});
