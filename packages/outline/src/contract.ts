import type { LanguagePack, TestNaming } from "./contract/language-pack.js";
import type { Import, Outline } from "./contract/outline.js";

export type * from "./contract/language-pack.js";
export type * from "./contract/outline.js";

export interface LanguageOptions {
  /** Beside the built-in packs. Of two packs with one extension, the later has it, and an added one is later. */
  readonly languages?: readonly LanguagePack[];
}

/** What a set of packs says of a file. Its text counts only where its name isn't enough, as for a script. */
export interface LanguageTable {
  /** Changes whenever any pack does. */
  readonly version: string;
  /** The pack that outlines a file. */
  findPack(path: string, text?: string): LanguagePack | undefined;
  /** Undefined if no pack names the language of its extension. */
  identify(path: string, text?: string): { readonly language: string; readonly isTest: boolean } | undefined;
  /** What a test is named after, such as "cart" for `cart_test.go`. Undefined if its name marks no test. */
  findTestSubject(path: string): string | undefined;
  getTestNaming(language: string): TestNaming | undefined;
}

export interface Outliner {
  /** Changes whenever the same text could get another outline. */
  readonly version: string;
  /** Names the grammar that reads a path. Files with equal text and an equal grammar have equal outlines. */
  grammarOf(path: string): string | undefined;
  /**
   * A syntax error costs only the part that it spoils. A file in no known language has an empty outline.
   * Rejects with FILE_UNREADABLE if this text can never be outlined. Any other failure may pass, as a lack of memory does.
   */
  outline(path: string, text: string): Promise<Outline>;
}

export interface FileChange {
  readonly path: string;
  readonly status: "added" | "modified" | "deleted";
  /** Its outline's scope is not the same. */
  readonly hasNewScope: boolean;
}

/** Is told what resolving an import asked of the files. The import can move only when a change affects one of those lookups. */
export interface LookupListener {
  onLookup(lookup: string): void;
  /** It was asked once, for all the files that share a resolver. */
  onSharedLookup(group: string, lookup: string): void;
  /** The importing file is in this group. */
  onGroup(group: string): void;
}

export interface ImportResolver {
  /** The repository's files that an import refers to; in Go, the package's folder. None if it is external. */
  resolve(from: string, imported: Import): Promise<string[]>;
}
