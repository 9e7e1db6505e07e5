import type { TestNaming } from "@gromit/fact/contract";
import type { FileTree, Import, Outline, Scope } from "./outline.js";

/** All that Gromit knows of a language. The built-in languages are packs, and so is a third party's. */
export type LanguagePack = ScannedPack | ParsedPack;

interface BasePack {
  /** Such as "lua". */
  readonly name: string;
  /** Change it whenever the same files could get other languages, outlines, imports or tests. */
  readonly version: string;
  /**
   * The language of each file extension, which is in lower case and has no dot: `{ lua: "Lua" }`.
   * With null, such a file is outlined, but keeps the language and role that it would have without the pack.
   */
  readonly extensions: Readonly<Record<string, string | null>>;
  readonly tests?: TestNaming;
  /** Without it, the language has no import edges. Packs that give the same function share its resolver. */
  createResolver?(tree: IndexedTree): Resolve | AsyncResolve | Promise<Resolve | AsyncResolve>;
}

/** A language whose outline can be read without a syntax tree. */
export interface ScannedPack extends BasePack {
  /** The result depends on the arguments alone. */
  scan(text: string, extension: string): Outline | Promise<Outline>;
}

/** A language that tree-sitter parses. */
export interface ParsedPack extends BasePack {
  /** The grammar of each extension. */
  readonly grammars: Readonly<Record<string, string>>;
  /** The .wasm file of each grammar that Gromit doesn't ship: an absolute path, or a file URL. */
  readonly grammarFiles?: Readonly<Record<string, string | URL>>;
  /** Blanks or rewrites what the grammar can't read, keeping every line in place. It may pick another grammar. */
  prepare?(text: string, grammar: string): { text: string; grammar: string };
  /**
   * Captures each definition as `@definition.<kind>` with its `@name`, and each import as `@import`.
   * Where two patterns capture one name, the earlier wins, and with the kind `none` it is no definition.
   * One marked `@outer` doesn't count in a function.
   */
  query(grammar: string): string;
  /** Nodes that belong to the definition they hold, such as `export` or a decorator. */
  readonly wrappers?: readonly string[];
  /** The node that belongs to the definition after it, as Rust's attributes do. */
  readonly attribute?: string;
  /** The grammar puts the space and comments after an indented block inside it, so a definition ends at its last token. */
  readonly endsAtLastToken?: boolean;
  /** Reads a node captured as `@import`. An import is on its node's first line, unless it says otherwise. */
  readImports?(node: SyntaxNode): (Omit<Import, "line"> & { line?: number })[];
  /** Reads the query's other captures, where code can use another file without importing it. */
  readNames?(captured: Captured, text: string): Names;
}

export type { TestNaming };

/**
 * The questions that a resolver may ask. They are noted, so that an edit has only some imports resolved again.
 * So ask the narrowest one, and don't keep for one file an answer that was given while resolving another.
 * What `createResolver` asks before it returns counts for all the pack's files, and may be kept.
 */
export interface IndexedTree extends FileTree {
  has(path: string): boolean;
  /** The paths of the files with this name, in any folder. */
  named(name: string): readonly string[];
  /** The paths that end in any of these, such as ".java". */
  withExtensions(...extensions: string[]): readonly string[];
  /** False only if no folder or file has this name, whatever its extension. True proves nothing: use it only to save other questions. */
  mayHavePart(name: string): boolean;
  scopeOf(path: string): Scope;
}

/**
 * The repository's files that an import refers to, or the folder of a package. None if it is external.
 * It isn't asked again when an import only moves to another line.
 */
export type Resolve = (from: string, imported: Import) => string[];
export type AsyncResolve = (from: string, imported: Import) => Promise<string[]>;

/** The nodes that a query captured under a name, in order of position. */
export type Captured = (capture: string) => SyntaxNode[];

export interface Names {
  readonly scope: Scope;
  readonly references: readonly Import[];
}

/** The part of tree-sitter's node that a pack can rely on. It is valid only during the call that it is given to. */
export interface SyntaxNode {
  readonly type: string;
  readonly text: string;
  readonly startIndex: number;
  readonly endIndex: number;
  /** Both count from 0. */
  readonly startPosition: { readonly row: number; readonly column: number };
  readonly parent: SyntaxNode | null;
  readonly previousSibling: SyntaxNode | null;
  readonly previousNamedSibling: SyntaxNode | null;
  readonly firstChild: SyntaxNode | null;
  readonly firstNamedChild: SyntaxNode | null;
  readonly lastChild: SyntaxNode | null;
  /** It may stand anywhere, as a comment does. */
  readonly isExtra: boolean;
  readonly children: readonly SyntaxNode[];
  readonly namedChildren: readonly SyntaxNode[];
  descendantsOfType(types: string | string[]): SyntaxNode[];
  namedChild(index: number): SyntaxNode | null;
  childForFieldName(field: string): SyntaxNode | null;
}
