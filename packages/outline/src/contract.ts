import type { Definition } from "@gromit/fact/contract";

export interface Import {
  /** As it is written, such as "./a.js", "..config" or "net/http". */
  readonly specifier: string;
  /** The names taken from it, where the language lets them be modules too. */
  readonly names?: readonly string[];
  readonly line: number;
}

export interface Outline {
  /** In order of position, so an enclosing definition comes before those in it. */
  readonly definitions: readonly Definition[];
  readonly imports: readonly Import[];
}

export interface Outliner {
  /** Changes whenever the same text could get another outline. */
  readonly version: string;
  /** Names the grammar that reads a path. Files with equal text and an equal grammar have equal outlines. */
  grammarOf(path: string): string | undefined;
  /** A syntax error costs only the part that it spoils. A file in no known language has an empty outline. */
  outline(path: string, text: string): Promise<Outline>;
}

/** Resolution sees these files and no others, so what is installed or built can't change its answers. */
export interface FileTree {
  readonly paths: readonly string[];
  readText(path: string): Promise<string | undefined>;
}

export interface ImportResolver {
  /** The repository's files that an import refers to; in Go, the package's folder. None if it is external. */
  resolve(from: string, imported: Import): Promise<string[]>;
}
