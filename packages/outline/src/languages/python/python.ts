import type { ScannedLanguage } from "../language.js";
import { createResolver } from "./resolver.js";
import { scanPython } from "./scan.js";

export const python: ScannedLanguage = {
  grammars: { py: "python", pyi: "python" },
  scan: scanPython,
  createResolver: async (tree) => createResolver(tree),
};
