import type { Definition, ListedFile, TestNaming } from "@gromit/fact/contract";

export type * from "./contract/links.js";

/** The files that import each other. A target is a file, or in Go, a folder. */
export interface ImportGraph {
  /** What a file imports from the repository, in the order of its imports. */
  importsOf(path: string): readonly string[];
  /** The files that import this file, or its folder, in order of path. */
  importersOf(path: string): readonly string[];
}

export interface ImportEdge {
  readonly path: string;
  /** Of the first import of it. */
  readonly line: number;
}

export interface LocatedImportGraph extends ImportGraph {
  edgesOf(path: string): readonly ImportEdge[];
}

export interface FileChange {
  readonly path: string;
  readonly status: "added" | "modified" | "deleted";
  /** The names that it offers to other files are not the same. */
  readonly hasNewScope: boolean;
}

/** Is told what resolving an import asked of the repository. */
export interface LookupListener {
  onLookup(lookup: string): void;
  /** It was asked once, for a whole group of files, such as those of one language. */
  onSharedLookup(group: string, lookup: string): void;
  /** The file being resolved is in this group. */
  onGroup(group: string): void;
}

/** A file or folder that an import leads to. */
export interface ResolvedImport {
  readonly path: string;
  /** Which of the importer's imports that is, counted from 0. */
  readonly place: number;
}

/** A repository's code at one moment, and the way to resolve its imports. */
export interface Code {
  /** In order. */
  readonly paths: readonly string[];
  /** Equal whenever `paths` is. */
  readonly pathsStamp: string;
  /** A hash of one length for each path, joined. It changes when the file's outline may. */
  readonly hashes: string;
  /** Changes whenever the same files could resolve otherwise. */
  readonly version: string;
  /** Describes the imports that a file writes, but not their lines. While this is equal, an edit leaves its edges. */
  describeImports(path: string): string;
  /** The line of each of those imports. */
  listImportLines(path: string): readonly number[];
  /** Describes the names that a file offers and looks in. Empty if it has none. */
  describeScope(path: string): string;
  /** Gives a function that resolves one file's imports. It is never called twice at once. */
  createResolver(listener: LookupListener): (path: string) => Promise<readonly ResolvedImport[]>;
  listAffectedLookups(change: FileChange): readonly string[];
}

/** Every file's imports, and what is needed to update them. Opaque. */
export interface ImportTable {
  /** Equal for equal edges, whatever their lines. */
  readonly edgesStamp: string;
  /** Equal for equal tables. */
  readonly stamp: string;
}

/** One commit of the history. */
export interface Change {
  readonly sha: string;
  /** In ISO form, in UTC. */
  readonly date: string;
  readonly subject: string;
  readonly paths: readonly string[];
}

export type CompanionIndex = readonly (readonly [path: string, companions: readonly Companion[]])[];

/** A file that changed in `together` of another file's `of` commits. */
export interface Companion {
  readonly path: string;
  readonly together: number;
  readonly of: number;
}

export interface CoveringTest {
  readonly path: string;
  /** How it is tied to the file, such as "imports it". */
  readonly reason: string;
  /** From 0 to 1. */
  readonly strength: number;
  /** Nothing sets it apart from many others, so a few of them prove little. */
  readonly isOneOfMany?: boolean;
}

/** The tests and source files by what their names say that they are about. Fit for JSON. */
export type SubjectIndex = Readonly<Record<string, readonly string[]>>;

/** How each language names its tests. `createLanguageTable` of `@gromit/outline` gives one. */
export interface TestNames {
  /** What a test is named after. Undefined if its name marks no test. */
  findTestSubject(path: string): string | undefined;
  getTestNaming(language: string): TestNaming | undefined;
}

export interface TestEvidence {
  readonly languages: TestNames;
  /** With `lines`, fewer outlines are read. */
  file(path: string): (ListedFile & { readonly lines?: number }) | undefined;
  readonly subjects: SubjectIndex;
  readonly graph: ImportGraph;
  /** Whether a file whose role is `test` is one, and not a helper or a fixture. */
  isRunnableTest(path: string): boolean;
  /** A test that usually changes with a file covers it. */
  readonly companions?: CompanionIndex;
  /** To find the tests that Rust keeps inside a source file, and the names that a test may use. */
  definitionsOf?(path: string): readonly Definition[];
  /** The files that may have a word. Without it, no test is found through an index file or a fixture. */
  listFilesWithWord?(word: string): readonly string[];
  /** A file's imports as it writes them, with the names that each takes. */
  writtenImportsOf?(path: string): readonly {
    readonly specifier: string;
    readonly names?: readonly string[];
    readonly line?: number;
    readonly implicit?: true;
  }[];
  passedNamesOf?(path: string): PassedNames;
  /** The files that are directly in a folder. */
  listFolder?(folder: string): readonly ListedFile[];
}

/** The names through which a test can reach code that it doesn't name. */
export interface PassedNames {
  /** For each name that a file offers, those that it is made from: a re-export's old name, or what a fixture uses. */
  readonly passesOn?: Readonly<Record<string, readonly string[]>>;
  /** Which of them are pytest's fixtures. `*` stands for the ones that every test gets. */
  readonly fixtures?: readonly string[];
}

/** An unchanged file that a change may affect. */
export interface RelatedFile {
  readonly path: string;
  readonly reason: string;
  /** The changed files that it imports. */
  readonly imports?: readonly string[];
  /** Nothing but those imports ties it to the change. */
  readonly isOnlyImporter?: boolean;
}
