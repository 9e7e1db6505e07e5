import type { Definition } from "@gromit/fact/contract";

export type { Link } from "@gromit/fact/contract";

/** What finding a framework's links needs to know of a repository. */
export interface LinkedCode {
  readonly paths: readonly string[];
  has(path: string): boolean;
  readText(path: string): Promise<string | undefined>;
  /** None for a file with no outline. */
  definitionsOf(path: string): readonly Definition[];
  /** Undefined unless the file is a schema, a stylesheet or a template. */
  findFormat?(path: string): object | undefined;
  /** In Go, these are folders. */
  importsOf(path: string): readonly string[];
  importersOf(path: string): readonly string[];
  /**
   * Quick, from the index: at least the files that hold this identifier as a whole word, in any letter case.
   * For a stop word or one letter it is every file.
   */
  listFilesWithWord(word: string): readonly string[];
}

export interface LinkSubject {
  readonly path: string;
  /** From the file's outline, or a name that it declares. Without one, the subject is the whole file. */
  readonly definition?: Definition;
}

/** A name that a file declares outside its outline. */
export interface DeclaredName {
  readonly name: string;
  /** Such as "route", or "type" in a `gql` string. */
  readonly kind: string;
  readonly start_line: number;
  readonly end_line: number;
}
