import type { ScannedPack } from "../../contract.js";

/** Its tree-sitter grammar is so large that compiling it keeps Node from exiting, so it has a scanner. */
export const swift: ScannedPack = {
  name: "swift",
  version: "1",
  extensions: { swift: "Swift" },
  tests: { files: ["*Tests.swift", "*Test.swift", "*Spec.swift"], reach: "language" },
  scan: async (text) => (await import("./outline.js")).outlineSwift(text),
  createResolver: async (tree) => (await import("./resolver.js")).createSwiftResolver(tree),
};
