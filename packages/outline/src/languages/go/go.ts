import { posix } from "node:path";
import { getFolder, isWithin } from "@gromit/text/internal";
import type { ParsedPack } from "../../contract.js";

const QUERY = `
(function_declaration name: (_) @name) @definition.function
(method_declaration name: (_) @name) @definition.method
(type_spec type: (interface_type (method_elem name: (_) @name) @definition.method))
(type_spec name: (_) @name type: (struct_type)) @definition.struct
(type_spec name: (_) @name type: (interface_type)) @definition.interface
(type_spec name: (_) @name) @definition.type
(type_alias name: (_) @name) @definition.type
(const_spec name: (identifier) @name) @definition.constant
(var_spec name: (identifier) @name) @definition.variable
(import_spec path: (_) @import)
`;

export const go: ParsedPack = {
  name: "go",
  version: "3",
  extensions: { go: "Go" },
  tests: {
    files: ["*_test.go"],
    coverTheirFolder: true,
    prefixes: ["Test", "Example", "Fuzz"],
    setUpFunctions: ["TestMain"],
    blockFrameworks: ["ginkgo"],
    loadOnlyImports: "always",
    reach: "folder",
  },
  grammars: { go: "go" },
  query: () => QUERY,
  readImports: (node) => [{ specifier: node.text.slice(1, -1) }],

  async createResolver(tree) {
    const packages = new Set(tree.withExtensions(".go").map(getFolder));
    const modules: { name: string; folder: string }[] = [];
    for (const path of tree.named("go.mod")) {
      const name = /^[ \t]*module\s+"?([^\s"]+)/m.exec((await tree.readText(path)) ?? "")?.[1];
      if (name) modules.push({ name, folder: getFolder(path) });
    }
    modules.sort(
      (left, right) => right.name.length - left.name.length || left.folder.length - right.folder.length,
    );

    return (_from, { specifier }) =>
      modules
        .filter(({ name }) => isWithin(specifier, name))
        .map(({ name, folder }) => posix.join(folder, specifier.slice(name.length + 1)))
        .filter((folder) => packages.has(folder))
        .slice(0, 1);
  },
};
