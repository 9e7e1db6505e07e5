import type { Warn } from "@gromit/errors/contract";
import type { Cell } from "@gromit/projectcell/contract";

/** Any zod schema is one. */
export interface Schema<T> {
  safeParse(value: unknown):
    | { readonly success: true; readonly data: T }
    | {
        readonly success: false;
        readonly error: {
          readonly issues: readonly { readonly path: readonly PropertyKey[]; readonly message: string }[];
        };
      };
}

/** Describes one stored JSON object. The store adds the key `version`, so `T` must not have it. */
export interface Artifact<T> {
  readonly name: string;
  readonly version: number;
  readonly schema: Schema<T>;
  /** Where in the cell it belongs, with forward slashes, or "." for the top. Defaults to "artifacts". */
  readonly folder?: string;
  /** It can be derived again, so a write may replace a damaged copy. */
  readonly rebuildable?: boolean;
  /** Nobody edits it by hand, so the store adds the key `checksum`, and takes any change for damage. */
  readonly checksum?: boolean;
  /** The version of a stored copy that states none. Without this, such a copy is damaged. */
  readonly assumeVersion?: number;
  /** Turns the data of an earlier version into this one's. Without this, such a copy is damaged. */
  migrate?(data: unknown, fromVersion: number): unknown;
}

/**
 * A copy that fails its schema rejects with DATA_DAMAGED, and one of a newer version with
 * VERSION_TOO_NEW. Neither is overwritten, except a damaged copy of a rebuildable artifact.
 */
export interface ArtifactStore {
  /** Resolves to undefined when absent. */
  read<T>(cell: Cell, artifact: Artifact<T>): Promise<T | undefined>;
  /** Atomic: a reader gets the old value or the new one. */
  write<T>(cell: Cell, artifact: Artifact<T>, value: T): Promise<void>;
  exists<T>(cell: Cell, artifact: Artifact<T>): Promise<boolean>;
  /** Changes whenever the stored copy does, and is cheaper than reading it. Undefined when absent. */
  fingerprint?<T>(cell: Cell, artifact: Artifact<T>): Promise<string | undefined>;
  /** Reads, changes and writes under the cell's lock. If `change` throws, nothing is written. */
  update<T>(cell: Cell, artifact: Artifact<T>, change: (old?: T) => T): Promise<T>;
  /** For a store that is outside the cell's folder: removes all that it holds for a cell that has been deleted. */
  clear?(cell: Cell): Promise<void>;
}

/** Artifacts of one shape, each with a name of its own, such as plans. */
export type Collection<T> = Omit<Artifact<T>, "name"> & { readonly folder: string };

/** A store that can also say what a collection holds. */
export interface CollectionStore extends ArtifactStore {
  /** Sorted. */
  names<T>(cell: Cell, collection: Collection<T>): Promise<string[]>;
  /** In order of name. One that is damaged or too new is left out with a warning, so that it can't hide the others. */
  readAll<T>(cell: Cell, collection: Collection<T>, warn?: Warn): Promise<T[]>;
  remove<T>(cell: Cell, artifact: Artifact<T>): Promise<void>;
}

export interface JsonStoreOptions {
  /** Awaited before each read or write, and rejects if the cell's folder has passed to another project. */
  readonly checkCell?: () => Promise<void>;
}

export interface StorageOptions {
  /** What is written can be derived again. So it need not be flushed, nor wait for a writer that has stalled. */
  readonly isRebuildable?: boolean;
}

/** What a new kind of storage supplies. A key is a relative path, such as "artifacts/risks.json". */
export interface StorageBackend {
  get(cell: Cell, key: string): Promise<Uint8Array | undefined>;
  /** For an item that starts with its own checksum: text that changes when it does, without reading it all. */
  stamp?(cell: Cell, key: string): Promise<string | undefined>;
  /** Must be atomic, and outlast a power cut unless the bytes are rebuildable. Called only inside `exclusively`. */
  put(cell: Cell, key: string, bytes: Uint8Array, options?: StorageOptions): Promise<void>;
  /** Called only inside `exclusively`. */
  delete(cell: Cell, key: string): Promise<void>;
  /** The last part of each key that is directly in a folder. */
  list(cell: Cell, folder: string): Promise<string[]>;
  /** Runs `work` while no other writer of this cell does. */
  exclusively<T>(cell: Cell, work: () => Promise<T>, options?: StorageOptions): Promise<T>;
  /** Names the stored item in messages. */
  locate(cell: Cell, key: string): string;
}

/** Stays readable until it is closed, even if the entry is replaced or removed. */
export interface CacheEntry {
  readonly size: number;
  /** Throws CACHE_DAMAGED rather than return bytes other than those written. */
  read(offset: number, length: number): Uint8Array;
  close(): void;
}

/** Bytes that can be derived again. Names have forward slashes. Any entry may vanish at any time. */
export interface Cache {
  open(name: string): CacheEntry | undefined;
  /** Atomic, and never fails: what the disk refuses is kept in memory. */
  write(name: string, bytes: Uint8Array): void;
  /** The entries and folders directly in a folder, sorted. */
  list(folder: string): string[];
  /** Removes an entry, or a folder with all in it. "" is the whole cache. */
  remove(name: string): void;
}

/** Text that is derived from content, under a key that names that content. A key has no line feed. */
export interface ContentStore {
  /** Sees all that was added before it was opened. */
  open(): ContentReader;
  add(entries: ReadonlyMap<string, string>): void;
  /** Bounds its size, now and then by dropping the keys that aren't in use. Writers must take turns. */
  compact(listUsedKeys: () => ReadonlySet<string>): void;
}

export interface ContentReader {
  get(key: string): string | undefined;
  close(): void;
}
