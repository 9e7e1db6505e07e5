import type { Definition } from "@gromit/fact/contract";

export interface Import {
  /** As it is written, such as "./a.js", "..config" or "net/http". */
  readonly specifier: string;
  /** The names taken from it, where the language lets them be modules too. */
  readonly names?: readonly string[];
  /** A name that the code uses with no import statement, such as a class of its own package. */
  readonly implicit?: true;
  readonly line: number;
}

/** For languages that import names and not files: which names a file offers, and where it looks for others. */
export interface Scope {
  /** Qualified names, such as "com.acme.Cart". */
  readonly declares?: readonly string[];
  /** The namespaces that its code is in, innermost first. */
  readonly within?: readonly string[];
  /** The namespaces that it imports whole. */
  readonly opens?: readonly string[];
  /** Those that it imports for its whole project, as C#'s `global using` does. */
  readonly opensForProject?: readonly string[];
  /** Rust's modules that have a file of their own, each with its `#[path]`. */
  readonly modules?: readonly { readonly name: string; readonly path?: string }[];
}

export interface Outline {
  /** In order of position, so an enclosing definition comes before those in it. */
  readonly definitions: readonly Definition[];
  readonly imports: readonly Import[];
  readonly scope?: Scope;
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

/** Resolution sees these files and no others, so what is installed or built can't change its answers. */
export interface FileTree {
  readonly paths: readonly string[];
  /** Whether a path is among them, if the caller can say so quickly. */
  readonly has?: (path: string) => boolean;
  /** Asked only for manifests. */
  readText(path: string): Promise<string | undefined>;
  /** The scope in a file's outline. Rust, Java, Kotlin, C# and Ruby's constants don't resolve without it. */
  scopeOf?(path: string): Scope | undefined;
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
