import type { ScannedPack } from "../../contract.js";
import { createResolver } from "./resolver.js";
import { scanPython } from "./scan.js";

export const python: ScannedPack = {
  name: "python",
  version: "2",
  extensions: { py: "Python", pyi: "Python" },
  tests: { files: ["test_*.py", "*_test.py"], loadOnlyImports: "mostly", reach: "file" },
  scan: scanPython,
  createResolver,
};
