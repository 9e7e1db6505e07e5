import type { Companion, Definition, Part, SourceFile, Span, TaskFindings } from "@gromit/fact/contract";

export type { Span };

export interface StoredBytes {
  readonly size: number;
  read(offset: number, length: number): Uint8Array;
  close(): void;
}

/** Where the index lives. An open entry must stay readable after it is removed, and a write must be atomic. */
export interface IndexStorage {
  open(name: string): StoredBytes | undefined;
  write(name: string, bytes: Uint8Array): void;
  /** The names directly in a folder, sorted. */
  list(folder: string): string[];
  remove(name: string): void;
}

export interface IndexedFile extends Pick<SourceFile, "path" | "role"> {
  /** Equal for files that would be analysed alike, such as a hash of the content. Without one, only the path is searched. */
  readonly key?: string;
  /** The key of a lesser analysis, which serves for one update if `key` can't be analysed. */
  readonly fallbackKey?: string;
}

export type DefinedName = Pick<Definition, "name" | "start_line" | "end_line">;

/** The analysis of one file's content. It knows no path, so that it serves every branch and worktree. */
export interface Document {
  readonly key: string;
  readonly text: string;
  /** In order of position, so an enclosing definition comes before those in it. */
  readonly definitions: readonly DefinedName[];
}

export interface SegmentBuilder {
  add(document: Document): void;
  /** Roughly the memory in use, for a caller to decide when to finish. */
  readonly bytesUsed: number;
  finish(): Uint8Array;
}

/** One set of files over the shared documents, such as one work tree. */
export interface IndexView {
  readonly storage: IndexStorage;
  /** A folder in the storage that belongs to this view. */
  readonly folder: string;
  readonly files: readonly IndexedFile[];
  /** A file's index in `files`, for a caller that has a table of them. */
  readonly findPlace?: (path: string) => number | undefined;
  /** Gives a file's keys by its index, for a caller that leaves them out of `files`. Most updates ask for few. */
  readonly findKeys?: (file: number) => Pick<IndexedFile, "key" | "fallbackKey">;
  /** The indexes of the files that differ from a view with the same paths. An update from that view looks at no others. */
  readonly edited?: { readonly sinceFingerprint: string; readonly files: readonly number[] };
  /** Must change whenever a path or a key in `files` does. */
  readonly fingerprint: string;
  /** Must change whenever the list of paths does. Without it, each update hashes them all. */
  readonly pathsFingerprint?: string;
  /** The commits that led to these files, newest first. They are read only when the fingerprint has changed. */
  readonly history?: { readonly fingerprint: string; read(): Promise<readonly PastCommit[]> };
  /** The files, or whole folders, that a file imports. A search asks this of its likeliest few. */
  readonly importsOf?: (path: string) => Promise<readonly string[]>;
  /** The files that import a file. */
  readonly importersOf?: (path: string) => Promise<readonly string[]>;
  /** A search reads a few files, to see whether they have a route, a text or a flag that the query names. */
  readonly readText?: (path: string) => Promise<string | undefined>;
  /** A search asks this of its likeliest few, to find the files that use their names. */
  readonly definitionsOf?: (path: string) => readonly DefinedName[];
}

export interface PastCommit {
  readonly sha?: string;
  readonly subject: string;
  readonly paths: readonly string[];
  /** Those of its paths that it created, and those that it removed. They tell which files were moved. */
  readonly added?: readonly string[];
  readonly deleted?: readonly string[];
}

/** Given one file for each key that the index lacks, resolves to segments that hold them. It may leave out one with a `fallbackKey`. */
export type Analyze = (files: readonly IndexedFile[]) => Promise<Uint8Array[]>;

/** One thing that the ranker weighed. Which signals there are may change in any release. */
export interface Signal {
  readonly name: string;
  readonly value: number;
  readonly weight: number;
}

export interface Hit {
  readonly path: string;
  /** How likely it is to be the file that is meant, if any is. The scores of one search add up to 1. */
  readonly score: number;
  readonly reasons: readonly string[];
  /** Its definitions whose names match, best first, each as its place in the document's `definitions`. */
  readonly definitions: readonly number[];
  /** None for a file too far down to be looked at closely. */
  readonly signals: readonly Signal[];
}

export interface RankedSpan {
  /** How likely it is to be the part of its file that is meant. */
  readonly likelihood: number;
  /** How well its words match, which compares spans of different files. Zero means none in common. */
  readonly match: number;
  readonly signals: readonly Signal[];
}

/** Its methods need the index to be still open. */
export interface Search extends TaskFindings {
  /** Best first. */
  readonly hits: readonly Hit[];
  /** The test files that match best, whatever their rank. */
  readonly tests: readonly string[];
  /** Even the best hits have little of the query. */
  readonly isWeak: boolean;
  /** Weighs the parts of one file, given in order of line. */
  rankSpans(path: string, spans: readonly Part[]): RankedSpan[];
  /** The `match` of each span, for much less than `rankSpans` costs. */
  matchSpans(path: string, spans: readonly Span[]): number[];
}

/** Edits that have been made. */
export interface Work {
  readonly paths: readonly string[];
  /** The lines that they added or removed. */
  readonly lines: readonly string[];
  /** The words that are only in the added lines, or only in the removed ones. */
  readonly names: readonly string[];
  /** For each changed definition, the files that use it. */
  readonly users: readonly (readonly string[])[];
}

export interface SearchOptions {
  /** Defaults to 10. */
  readonly limit?: number;
  /** A folder to search in. */
  readonly within?: string;
  /** Defaults to true. False is quicker: no hit has reasons or definitions, and no span has signals. */
  readonly explain?: boolean;
  /** Files whose lines aren't read, so that nothing in them leads to another file. They may still be among the hits. */
  readonly exclude?: (path: string) => boolean;
  /** Gives a hit's content as it was indexed. The index keeps no spellings, so without this no reason quotes it. */
  readonly readFile?: (path: string) => Promise<Pick<Document, "text" | "definitions">>;
}

export interface SearchIndex {
  /** The files that are known only by their `fallbackKey`. The next update tries them again. */
  readonly incomplete: readonly string[];
  /** Depends on the view alone, not on how the index came to hold it. */
  search(query: string, options?: SearchOptions): Promise<Search>;
  /** The unchanged source files that some work is likeliest to need next, best first. */
  rankCompanions(work: Work): Promise<(Companion & Pick<Hit, "signals">)[]>;
  /** At least the files that hold a word, in order. A word that isn't indexed, such as "is", gives them all. */
  listFilesWithWord(word: string): string[];
  /** The files that define exactly this name, in order. */
  listDefiners(name: string): string[];
  /** How well each text, which need not be in the index, answers the query. Zero means no word in common. */
  scorePassages(
    query: string,
    passages: readonly { readonly title?: string; readonly text: string }[],
  ): number[];
  close(): void;
}
