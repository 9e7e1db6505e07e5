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
  /** The extension that it was read as, where its text chose the language, as a `#!` line does. */
  readonly extension?: string;
  /** Rust's modules that have a file of their own, each with its `#[path]`. */
  readonly modules?: readonly { readonly name: string; readonly path?: string }[];
}

export interface Outline {
  /** In order of position, so an enclosing definition comes before those in it. */
  readonly definitions: readonly Definition[];
  readonly imports: readonly Import[];
  readonly scope?: Scope;
}

/** Resolution sees these files and no others, so what is installed or built can't change its answers. */
export interface FileTree {
  readonly paths: readonly string[];
  /** Whether a path is among them, if the caller can say so quickly. */
  readonly has?: (path: string) => boolean;
  /** Asked only for manifests. */
  readText(path: string): Promise<string | undefined>;
  /** The scope in a file's outline. Scripts, and languages that import by name, don't resolve without it. */
  scopeOf?(path: string): Scope | undefined;
}
