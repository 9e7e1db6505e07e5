import type { Node } from "web-tree-sitter";
import type { FileTree, Import, Outline, Scope } from "../contract.js";

/**
 * The questions that a resolver may ask. They are noted, so that an edit has only some imports resolved again.
 * So ask the narrowest one, and don't keep for one file an answer that was given while resolving another.
 */
export interface IndexedTree extends FileTree {
  has(path: string): boolean;
  /** The paths of the files with this name, in any folder. */
  named(name: string): readonly string[];
  /** The paths that end in any of these, such as ".java". */
  withExtensions(...extensions: string[]): readonly string[];
  /** False only if no folder or file has this name, whatever its extension. It can save many other questions. */
  mayHavePart(name: string): boolean;
  scopeOf(path: string): Scope;
}

export type Resolve = (from: string, imported: Import) => string[];

/** The nodes that a query captured under a name, in order of position. */
export type Captured = (capture: string) => Node[];

export interface Names {
  readonly scope: Scope;
  readonly references: readonly Import[];
}

/** A language whose outline can be read without a syntax tree. */
export interface ScannedLanguage extends Pick<Language, "grammars" | "createResolver"> {
  scan(text: string): Outline;
}

/** A language is a query and a resolver. */
export interface Language {
  /** The grammar for each file extension. */
  readonly grammars: Readonly<Record<string, string>>;
  /** Blanks or rewrites what the grammar can't read, keeping every line in place. It may pick another grammar. */
  prepare?(text: string, grammar: string): { text: string; grammar: string };
  /**
   * Captures each definition as `@definition.<kind>` with its `@name`, and each import as `@import`.
   * Where two patterns capture one name, the earlier wins. One marked `@outer` doesn't count in a function.
   */
  query(grammar: string): string;
  /** Nodes that belong to the definition they hold, such as `export` or a decorator. */
  readonly wrappers: readonly string[];
  /** The node that belongs to the definition after it, as Rust's attributes do. */
  readonly attribute?: string;
  /** An import is on its node's first line, unless it says otherwise. */
  readImports(node: Node): (Omit<Import, "line"> & { line?: number })[];
  /** Reads the query's other captures, where code can use another file without importing it. */
  readNames?(captured: Captured, text: string): Names;
  /** Languages that import each other give the same function, and then share its resolver. */
  createResolver(tree: IndexedTree): Promise<Resolve>;
}
