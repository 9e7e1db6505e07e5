import type { ScannedPack } from "../../contract.js";

export const dart: ScannedPack = {
  name: "dart",
  version: "1",
  extensions: { dart: "Dart" },
  tests: { files: ["*_test.dart"], loadOnlyImports: "mostly", reach: "file" },
  scan: async (text) => (await import("./outline.js")).outlineDart(text),
  createResolver: async (tree) => (await import("./resolver.js")).createDartResolver(tree),
};
