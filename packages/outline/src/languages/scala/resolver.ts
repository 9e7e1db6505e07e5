import type { IndexedTree, Resolve } from "../../contract.js";
import { best, indexDeclarations, nearnessTo } from "../candidates.js";
import { createNamespaceNarrower } from "../namespaces.js";
import { listPrefixes, qualify } from "../references.js";

const TEST_FOLDER = /(?:^|\/)(?:src\/(?:test|it)|test\/src)\//;
/** One module has a folder for each platform and for each version of Scala that it is built for. */
const VARIANT = /(?:^|\/)\.?(?:js|jvm|native|shared)(?:-\w+)*(?=\/)|(?<=\/(?:scala|src))-[^/]+/g;

/** Scala's packages are Java's and Kotlin's, but its imports may start from any package that a file is in. */
export function createScalaResolver(tree: IndexedTree): Resolve {
  const declared = indexDeclarations(tree, ".scala", ".java", ".kt");
  const narrow = createNamespaceNarrower(declared.keys(), ".");
  const packagesByScope = new WeakMap<object, string[]>();

  function listVisiblePackages(from: string): string[] {
    const scope = tree.scopeOf(from);
    const { within = [], opens = [] } = scope;
    const packages = packagesByScope.get(scope) ?? [
      ...within.filter(Boolean),
      ...opens.flatMap((opened) => within.map((outer) => qualify(outer, opened, "."))),
    ];
    packagesByScope.set(scope, packages);
    return packages;
  }

  return (from, { specifier }) => {
    const packages = listVisiblePackages(from);
    const seesNoPackage = (tree.scopeOf(from).within?.length ?? 0) < 2;
    // An import may go on past an object's name, to one of its members.
    for (const name of listPrefixes(specifier, ".")) {
      const isPackage = name !== specifier && !/(?:^|\.)\p{Lu}/u.test(name) && !name.includes(".");
      const homes = [
        ...(isPackage ? [] : narrow(packages, name)),
        ...(name.includes(".") || seesNoPackage ? [""] : []),
      ];
      const files = homes.map((home) => declared.get(qualify(home, name, "."))).find(Boolean);
      if (files) return choose(from, files);
    }
    return [];
  };
}

/** Of files that declare one name, the nearest, if they are variants of one. Any other tie can't be settled. */
function choose(from: string, files: readonly string[]): string[] {
  const visible = files.filter((path) => TEST_FOLDER.test(from) || !TEST_FOLDER.test(path));
  const nearest = best(visible, nearnessTo(from));
  const folders = new Set(
    nearest.map((path) => path.slice(0, path.lastIndexOf("/") + 1).replace(VARIANT, "")),
  );
  return folders.size === 1 ? nearest : [];
}
