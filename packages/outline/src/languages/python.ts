import { posix } from "node:path";
import { folderOf, foldersAbove } from "@gromit/text";
import type { Node } from "web-tree-sitter";
import type { IndexedTree, Language, Resolve } from "./language.js";

const QUERY = `
(class_definition name: (_) @name) @definition.class
(function_definition name: (_) @name) @definition.function
(module (expression_statement (assignment left: (identifier) @name) @definition.variable))
[(import_statement) (import_from_statement)] @import
`;

const MODULE_FILES = ["/__init__.py", ".py", "/__init__.pyi", ".pyi", ".pyx"];
const PROJECT_FILES = ["pyproject.toml", "setup.py", "setup.cfg"];

export const python: Language = {
  grammars: { py: "python", pyi: "python" },
  query: () => QUERY,
  wrappers: ["decorated_definition"],

  readImports(node) {
    const withoutAlias = (name: Node) => (name.childForFieldName("name") ?? name).text;
    const names = node.childrenForFieldName("name").map(withoutAlias);
    const from = node.childForFieldName("module_name")?.text;
    return from === undefined ? names.map((specifier) => ({ specifier })) : [{ specifier: from, names }];
  },

  createResolver: async (tree) => createResolver(tree),
};

function createResolver(tree: IndexedTree): Resolve {
  const join = (folder: string, rest: string) => (folder === "." ? rest : `${folder}/${rest}`);
  const isPackage = (folder: string) => tree.has(join(folder, "__init__.py"));
  const projects = [".", ...PROJECT_FILES.flatMap((name) => tree.named(name)).map(folderOf)];
  const sourceRoots = [
    ...new Set(projects.flatMap((folder) => [folder, join(folder, "src"), join(folder, "lib")])),
  ];

  const fileOf = (module: string) =>
    MODULE_FILES.map((suffix) => (module + suffix).replace(/^\.\//, "")).find((path) => tree.has(path));

  /** `from a import b` refers to the module `a.b` if there is one, and otherwise to `a`. */
  function filesAt(module: string, names: readonly string[]): string[] {
    const own = fileOf(module);
    const files = names.length > 0 ? names.map((name) => fileOf(join(module, name)) ?? own) : [own];
    return [...new Set(files.filter((file) => file !== undefined))];
  }

  const rootsByFolder = new Map<string, string[]>();
  /** Python searches the folders that hold top-level packages, never those inside one. */
  function rootsFor(from: string): string[] {
    const roots = rootsByFolder.get(folderOf(from)) ?? [
      ...new Set([...foldersAbove(from).filter((folder) => !isPackage(folder)), ...sourceRoots]),
    ];
    rootsByFolder.set(folderOf(from), roots);
    return roots;
  }

  const topLevelNames = new Set(
    tree.paths.flatMap((path) => (/\.py[ix]?$/.test(path) ? path.split(/[/.]/) : [])),
  );

  return (from, { specifier, names = [] }) => {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const module = specifier.slice(dots).replaceAll(".", "/");
    if (dots > 0) return filesAt(posix.join(from, "../".repeat(dots), module, "."), names);
    if (!topLevelNames.has(specifier.split(".")[0] ?? "")) return [];
    for (const root of rootsFor(from)) {
      const files = filesAt(join(root, module), names);
      if (files.length > 0) return files;
    }
    return [];
  };
}
