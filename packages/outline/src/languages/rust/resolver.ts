import { posix } from "node:path";
import { foldersAbove, getFileName, getFolder } from "@gromit/text/internal";
import type { IndexedTree, Resolve } from "../../contract.js";
import { groupPaths } from "../candidates.js";
import { listPrefixes } from "../references.js";
import { readCrates } from "./crates.js";

/** Follows the tree that `mod` declarations make. A path leads to the file of the last module in it. */
export async function createRustResolver(tree: IndexedTree): Promise<Resolve> {
  const crates = await readCrates(tree);
  const sources = tree.withExtensions(".rs");
  const children = new Map(sources.map((path) => [path, mapModules(path, tree)]));
  const parents = groupPaths(sources, (path) => [...(children.get(path)?.values() ?? [])].flat());
  const getParent = (file: string) => parents.get(file)?.[0];
  const findCrate = (file: string) => foldersAbove(file).flatMap((folder) => crates.get(folder) ?? [])[0];

  function findRoot(file: string): string {
    const seen = new Set<string>();
    let root = file;
    for (let above = getParent(root); above && !seen.has(above); above = getParent(root)) {
      seen.add(above);
      root = above;
    }
    return root;
  }

  /** A module may have a file for each platform, so there can be several. */
  function descend(file: string, path: readonly string[]): string[] {
    if (path[0] === "super") {
      const parent = getParent(file);
      return parent ? descend(parent, path.slice(1)) : [];
    }
    // A name has several parts when it is declared in an inline module.
    const name = listPrefixes(path.join("::"), "::").find((prefix) => children.get(file)?.has(prefix));
    if (name === undefined) return [file];
    const rest = path.slice(name.split("::").length);
    return (children.get(file)?.get(name) ?? []).flatMap((child) => descend(child, rest));
  }

  return (from, { specifier }) => {
    const [head = "", ...rest] = specifier.split("::");
    if (head === "crate") return descend(findRoot(from), rest);
    if (head === "self") return descend(from, rest);
    if (head === "super" || children.get(from)?.has(head)) return descend(from, [head, ...rest]);
    const library = findCrate(from)?.get(head);
    return library ? descend(library, rest) : [];
  };
}

/** The files of the modules that a file declares. */
function mapModules(file: string, tree: IndexedTree): Map<string, string[]> {
  const beside = getFolder(file);
  // Those of a.rs are in a/, unless it is a crate's root or was itself loaded by `#[path]`.
  const homes = /^(?:mod|lib|main)\.rs$/.test(getFileName(file)) ? [beside] : [file.slice(0, -3), beside];
  const modules = new Map<string, string[]>();
  for (const { name, path } of tree.scopeOf(file).modules ?? []) {
    const relative = name.replaceAll("::", "/");
    const candidates = path
      ? (name.includes("::") ? homes : [beside]).map((home) => posix.join(home, relative, "..", path))
      : homes.flatMap((home) => [".rs", "/mod.rs"].map((suffix) => posix.join(home, relative + suffix)));
    const found = candidates.filter((candidate) => candidate !== file && tree.has(candidate)).slice(0, 1);
    modules.set(name, [...(modules.get(name) ?? []), ...found]);
  }
  return modules;
}
