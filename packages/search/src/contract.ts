import type { Definition, SourceFile } from "@gromit/fact/contract";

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
}

export type DefinedName = Pick<Definition, "name" | "start_line" | "end_line">;

/** The analysis of one file's content. It knows no path, so that it serves every branch and worktree. */
export interface Document {
  readonly key: string;
  readonly text: string;
  /** An enclosing definition comes before those in it. */
  readonly definitions: readonly DefinedName[];
  /** Kept for the caller, and not searched. */
  readonly payload: string;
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
  /** Must change whenever a path or a key in `files` does. */
  readonly fingerprint: string;
}

/** Given one file for each key that the index lacks, resolves to segments that hold all those keys. */
export type Analyze = (files: readonly IndexedFile[]) => Promise<Uint8Array[]>;

export interface Hit {
  readonly path: string;
  /** Compares the hits of one query. It means nothing across queries. */
  readonly score: number;
  readonly reasons: readonly string[];
}

export interface SearchOptions {
  /** Defaults to 10. */
  readonly limit?: number;
  /** A folder to search in. */
  readonly within?: string;
}

export interface SearchIndex {
  /** Best first. Depends on the view's files alone, not on how the index came to hold them. */
  search(query: string, options?: SearchOptions): Hit[];
  /** How well each text, such as one function of a file, answers the query. Zero means no word in common. */
  scorePassages(
    query: string,
    passages: readonly { readonly title?: string; readonly text: string }[],
  ): number[];
  payloadOf(path: string): string | undefined;
  close(): void;
}
