import { getFileName } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { best, indexDeclarations, nearnessTo } from "../candidates.js";
import { createNamespaceNarrower } from "../namespaces.js";
import { listPrefixes, qualify } from "../references.js";
import { readProjects } from "./projects.js";

/** Looks a name up as the compiler does: in the enclosing namespaces, then in the imported ones. */
export async function createCSharpResolver(tree: IndexedTree): Promise<Resolve> {
  const declared = indexDeclarations(tree, ".cs");
  const projectOf = await readProjects(tree);
  const lastParts = new Set([...declared.keys()].map(getLastPart));
  const narrow = createNamespaceNarrower(declared.keys(), ".");

  function lookUp(from: string, name: string): string[] {
    const project = projectOf(from);
    const isVisible = (path: string) => {
      const home = projectOf(path);
      return !project || !home || project.sees.has(home);
    };
    const listDeclaringFiles = (namespace: string) =>
      (declared.get(qualify(namespace, name, ".")) ?? []).filter(isVisible);

    const { within = [], opens = [] } = tree.scopeOf(from);
    const enclosing = [...narrow(within, name), ""].map(listDeclaringFiles).find((files) => files.length > 0);
    if (enclosing) return enclosing;
    const imported = [...new Set([...narrow(opens, name), ...narrow(project?.opens ?? [], name)])].map(
      listDeclaringFiles,
    );
    const [only = [], ...others] = imported.filter((files) => files.length > 0);
    return others.length === 0 ? only : [];
  }

  return (from, { specifier }) => {
    // The first part of `A.B` is not enough: it may be a property that is named after some type.
    const names = listPrefixes(specifier, ".").filter((name) => name === specifier || name.includes("."));
    for (const name of names) {
      const last = getLastPart(name);
      const files = lastParts.has(last) ? lookUp(from, name) : [];
      // Of a partial type's files, the one with its name stands for all.
      const isMain = (path: string) => getFileName(path) === `${last.replace(/`.*/, "")}.cs`;
      if (files.length > 0) return best(files, nearnessTo(from), isMain);
    }
    return [];
  };
}

function getLastPart(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}
