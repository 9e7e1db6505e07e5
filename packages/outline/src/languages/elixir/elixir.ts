import type { ScannedPack } from "../../contract.js";
import { best, ifUnique, indexDeclarations, nearnessTo } from "../candidates.js";

export const elixir: ScannedPack = {
  name: "elixir",
  version: "1",
  extensions: { ex: "Elixir", exs: "Elixir" },
  tests: { files: ["*_test.exs"], helperFiles: ["test_helper.exs", "test_helpers.exs"], reach: "language" },
  scan: async (text) => (await import("./outline.js")).outlineElixir(text),

  createResolver(tree) {
    const declared = indexDeclarations(tree, ".ex", ".exs");
    return (from, { specifier }) => {
      // A script isn't compiled with the project, so only other scripts can use its modules.
      const visible = (declared.get(specifier) ?? []).filter(
        (path) => path.endsWith(".ex") || !from.endsWith(".ex"),
      );
      return ifUnique(best(visible, nearnessTo(from)));
    };
  },
};
