import type { ScannedPack } from "../../contract.js";
import { createResolver } from "./resolver.js";
import { scanPython } from "./scan.js";

const HELPER_TOPICS = ["util", "utils", "helper", "helpers", "base", "common", "support", "settings", "data"];

export const python: ScannedPack = {
  name: "python",
  version: "2",
  extensions: { py: "Python", pyi: "Python" },
  tests: {
    files: ["test_*.py", "*_test.py"],
    helperFiles: ["__init__.py", "conftest.py"],
    doubtfulFiles: ["base_test.py", ...HELPER_TOPICS.map((topic) => `test_${topic}.py`)],
    stubFiles: ["tests.py"],
    loadOnlyImports: "mostly",
    reach: "file",
  },
  scan: scanPython,
  createResolver,
};
