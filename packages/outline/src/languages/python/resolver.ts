import { posix } from "node:path";
import { foldersAbove, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { listPrefixes } from "../references.js";
import { readLibraryNames } from "./library-names.js";
import type { PythonScope } from "./scope.js";
import { readStatedRoots } from "./stated-roots.js";

const MODULE_FILES = ["/__init__.py", ".py", "/__init__.pyi", ".pyi", ".pyx"];
const PROJECT_FILES = ["pyproject.toml", "setup.py", "setup.cfg"];

export async function createResolver(tree: IndexedTree): Promise<Resolve> {
  const stated = await readStatedRoots(tree);
  const libraryNames = await readLibraryNames(tree);
  const join = (folder: string, rest: string) => (folder === "." ? rest : `${folder}/${rest}`);
  const isPackage = (folder: string) => tree.has(join(folder, "__init__.py"));
  const projects = [".", ...PROJECT_FILES.flatMap((name) => tree.named(name)).map(getFolder)];
  const sourceRoots = [
    ...new Set([
      ...projects.flatMap((folder) => [folder, join(folder, "src"), join(folder, "lib")]),
      ...stated.roots,
    ]),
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
  function listRoots(from: string, topName: string): Set<string> {
    const above = foldersAbove(from).filter((folder) => !isPackage(folder));
    if (!libraryNames.has(topName)) return new Set([...above, ...sourceRoots]);
    // A folder with no `__init__.py` may still be a package, and its `logging.py` isn't what `import logging` means.
    const ownProjects = above.filter(
      (folder) => projects.includes(folder) || tree.has(join(folder, "manage.py")),
    );
    // The repository may be that library.
    const holdsLibrary = (root: string) => !isPackage(root) && !tree.has(join(root, `${topName}.py`));
    return new Set([...ownProjects, ...sourceRoots.filter(holdsLibrary)]);
  }

  /** A test also has those that its `conftest.py` adds. */
  function listSearchPaths(from: string): string[] {
    const conftests = foldersAbove(from).map((folder) => join(folder, "conftest.py"));
    return [from, ...conftests.filter((path) => tree.has(path))].flatMap((path) =>
      ((tree.scopeOf(path) as PythonScope).searchPaths ?? []).map((added) =>
        posix.join(path, "..", added, "."),
      ),
    );
  }

  function findUnderRoots(roots: Iterable<string>, module: string, names: readonly string[]): string[] {
    for (const root of roots) {
      const files = findImportedFiles(join(root, module), names);
      if (files.length > 0) return files;
    }
    return [];
  }

  function resolveModule(from: string, specifier: string, names: readonly string[]): string[] {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const module = specifier.slice(dots).replaceAll(".", "/");
    if (dots > 0) return findImportedFiles(posix.join(from, "../".repeat(dots), module, "."), names);
    const moved = stated.packages.find(([name]) => `${specifier}.`.startsWith(`${name}.`));
    const inMoved = moved ? findImportedFiles(moved[1] + module.slice(moved[0].length), names) : [];
    if (inMoved.length > 0) return inMoved;
    // Most imports are of other people's packages, and needn't be looked for under every root.
    const topName = specifier.split(".")[0] ?? "";
    if (!tree.mayHavePart(topName)) return [];
    const files = findUnderRoots(listRoots(from, topName), module, names);
    return files.length > 0 || libraryNames.has(topName)
      ? files
      : findUnderRoots(listSearchPaths(from), module, names);
  }

  return (from, { specifier, names = [], implicit }) => {
    // A string may go on past its module, to a class and its method.
    for (const module of implicit ? listPrefixes(specifier, ".").slice(0, 3) : [specifier]) {
      const files = module === "" ? [] : resolveModule(from, module, names);
      if (files.length > 0) return files;
    }
    return [];
  };
}
