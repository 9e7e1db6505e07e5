import type { CollectionStore } from "@gromit/artifact/contract";
import type { Cell } from "@gromit/projectcell/contract";

export interface SqliteStoreOptions {
  /** The database's file, which is made if it is absent, or ":memory:". */
  readonly path: string;
  /** How long to wait for another process's write. Defaults to a minute. */
  readonly timeoutMs?: number;
}

/** Any number of cells and processes may share one file. */
export interface SqliteStore extends CollectionStore {
  /** Removes all that it holds for a cell. Detaching a project calls this. */
  clear(cell: Cell): Promise<void>;
  /** Waits for calls under way. A later call opens the file again. */
  close(): Promise<void>;
}
