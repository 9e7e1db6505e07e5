import type { Node } from "web-tree-sitter";
import type { FileTree, Import } from "../contract.js";

export interface IndexedTree extends FileTree {
  has(path: string): boolean;
  /** The paths of the files with this name, in any folder. */
  named(name: string): readonly string[];
}

export type Resolve = (from: string, imported: Import) => string[];

/** A language is a query and a resolver. */
export interface Language {
  /** The grammar for each file extension. */
  readonly grammars: Readonly<Record<string, string>>;
  /**
   * Captures each definition as `@definition.<kind>` with its `@name`, and each import as `@import`.
   * Where two patterns capture one name, the earlier wins.
   */
  query(grammar: string): string;
  /** Nodes that belong to the definition they hold, such as `export` or a decorator. */
  readonly wrappers: readonly string[];
  readImports(node: Node): Omit<Import, "line">[];
  createResolver(tree: IndexedTree): Promise<Resolve>;
}
