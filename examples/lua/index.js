import { scanLua } from "./scan.js";

/** Where modules are usually looked for, in any folder above the file that requires one. */
const SOURCE_FOLDERS = ["", "lua/", "src/", "lib/"];

/** @type {import("@gromit/outline/contract").LanguagePack} */
export default {
  name: "lua",
  version: "1",
  extensions: { lua: "Lua" },
  tests: { files: ["*_spec.lua", "*_test.lua", "test_*.lua"] },
  scan: scanLua,

  createResolver:
    (tree) =>
    (from, { specifier }) => {
      const module = specifier.replaceAll(".", "/");
      const roots = listFoldersAbove(from).flatMap((folder) =>
        SOURCE_FOLDERS.map((source) => folder + source),
      );
      const candidates = roots.flatMap((root) => [`${root}${module}.lua`, `${root}${module}/init.lua`]);
      // `lua/shop/json.lua` may well require someone else's "json".
      const found = candidates.find((path) => path !== from && tree.has(path));
      return found ? [found] : [];
    },
};

/**
 * From the root down, each ready to have a name added.
 * @param {string} path
 */
function listFoldersAbove(path) {
  return ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}
