import type { BindingsView, Definition, Dialect, Format, SourceFile } from "@gromit/fact/internal";

/** One file's bindings. There is one such object for each file, so it can be compared by identity. */
export interface BoundFile extends BindingsView {
  readonly path: string;
  readonly dialect: Dialect;
}

/** All that binding asks of a repository, at one moment. */
export interface BindableCode {
  readonly paths: readonly string[];
  has(path: string): boolean;
  file(path: string): SourceFile | undefined;
  readText(path: string): Promise<string | undefined>;
  definitionsOf(path: string): readonly Definition[];
  importsOf(path: string): readonly string[];
  importersOf(path: string): readonly string[];
  /** At least the files that hold this word, in order of path. */
  listFilesWithWord(word: string): readonly string[];
  /** The files whose outlines define exactly this name, in order of path. Those of a format are left out. */
  listDefiners(name: string): readonly string[];
  /** Undefined unless the file is a schema, a stylesheet or a template. */
  findFormat(path: string): Format | undefined;
  /** Files of one family may use each other's names. Undefined for a file that has no outline. */
  getFamily(path: string): Promise<string | undefined>;
  /** Undefined if its language has no reader of bindings, or it couldn't be read. */
  openBindings(path: string): Promise<BoundFile | undefined>;
  /** The files on which `openBindings` has failed, and the code that isn't indexed and may hold one of these words. */
  listUnread(words: readonly string[]): readonly string[];
  /** Files, or a package's folder. None if it is a library's. */
  resolveImport(from: string, specifier: string): Promise<readonly string[]>;
}
