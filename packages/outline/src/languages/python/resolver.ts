import { posix } from "node:path";
import { foldersAbove, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";

const MODULE_FILES = ["/__init__.py", ".py", "/__init__.pyi", ".pyi", ".pyx"];
const PROJECT_FILES = ["pyproject.toml", "setup.py", "setup.cfg"];

export function createResolver(tree: IndexedTree): Resolve {
  const join = (folder: string, rest: string) => (folder === "." ? rest : `${folder}/${rest}`);
  const isPackage = (folder: string) => tree.has(join(folder, "__init__.py"));
  const projects = [".", ...PROJECT_FILES.flatMap((name) => tree.named(name)).map(getFolder)];
  const sourceRoots = [
    ...new Set(projects.flatMap((folder) => [folder, join(folder, "src"), join(folder, "lib")])),
  ];

  function findModuleFile(module: string): string | undefined {
    for (const suffix of MODULE_FILES) {
      const path = module + suffix;
      const fromRoot = path.startsWith("./") ? path.slice(2) : path;
      if (tree.has(fromRoot)) return fromRoot;
    }
    return undefined;
  }

  /** `from a import b` refers to the module `a.b` if there is one, and otherwise to `a`. */
  function findImportedFiles(module: string, names: readonly string[]): string[] {
    const own = findModuleFile(module);
    // Most names are of classes and functions, and no file is called that.
    const findSubmodule = (name: string) =>
      tree.mayHavePart(name) ? findModuleFile(join(module, name)) : undefined;
    const files = names.length > 0 ? names.map((name) => findSubmodule(name) ?? own) : [own];
    return [...new Set(files.filter((file) => file !== undefined))];
  }

  /** Python searches the folders that hold top-level packages, never those inside one. */
  function listRoots(folders: readonly string[]): Set<string> {
    return new Set([...folders.filter((folder) => !isPackage(folder)), ...sourceRoots]);
  }

  return (from, { specifier, names = [] }) => {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const module = specifier.slice(dots).replaceAll(".", "/");
    if (dots > 0) return findImportedFiles(posix.join(from, "../".repeat(dots), module, "."), names);
    // Most imports are of other people's packages, and needn't be looked for under every root.
    if (!tree.mayHavePart(specifier.split(".")[0] ?? "")) return [];
    for (const root of listRoots(foldersAbove(from))) {
      const files = findImportedFiles(join(root, module), names);
      if (files.length > 0) return files;
    }
    return [];
  };
}
