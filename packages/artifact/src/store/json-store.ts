import { closeSync, openSync, readdirSync, readFileSync, readSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { GromitError, getErrorMessage, isAbsent } from "@gromit/errors/internal";
import { flushFolder, writeAtomically } from "@gromit/files";
import type { CollectionStore, JsonStoreOptions, StorageBackend } from "../contract.js";
import { withLock } from "../lock/lock.js";
import { unwritable } from "../unwritable.js";
import { createArtifactStore } from "./artifact-store.js";

/** Enough for the version and the checksum, in any spacing that we write. */
const HEAD_LENGTH = 64;

/** Keeps bytes as files in the cell's folder. Safe across processes. */
export const fileBackend: StorageBackend = {
  locate: (cell, key) => join(cell.dir, key),
  // With two locks, a query and a change to doctrine never wait for each other.
  exclusively: (cell, work, { isRebuildable } = {}) =>
    withLock(join(cell.dir, isRebuildable ? ".lock-derived" : ".lock"), work, { takeOver: isRebuildable }),

  get: async (cell, key) => readIfPresent(join(cell.dir, key), (file) => readFileSync(file)),
  stamp: async (cell, key) => readIfPresent(join(cell.dir, key), readStamp),
  list: async (cell, folder) => readIfPresent(join(cell.dir, folder), (path) => readdirSync(path)) ?? [],

  async put(cell, key, bytes, { isRebuildable } = {}) {
    const file = join(cell.dir, key);
    try {
      writeAtomically(file, bytes, { isRebuildable, draft: `${file}.tmp` });
    } catch (error) {
      throw unwritable(file, error);
    }
  },

  async delete(cell, key) {
    const file = join(cell.dir, key);
    try {
      rmSync(file);
      flushFolder(dirname(file));
    } catch (error) {
      if (!isAbsent(error)) throw unwritable(file, error);
    }
  },
};

/** The checksum shows every write of ours, however coarse the clock. The size and time show anyone else's. */
function readStamp(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  const head = Buffer.alloc(HEAD_LENGTH);
  const descriptor = openSync(file, "r");
  try {
    readSync(descriptor, head);
  } finally {
    closeSync(descriptor);
  }
  return `${stats.size} ${stats.mtimeMs} ${head.toString("base64url")}`;
}

/** A small file is read sooner than another thread could be woken to read it. */
function readIfPresent<Result>(path: string, read: (path: string) => Result): Result | undefined {
  try {
    return read(path);
  } catch (cause) {
    if (isAbsent(cause)) return undefined;
    throw new GromitError("FILE_UNREADABLE", `${path} can't be read: ${getErrorMessage(cause)}`, {
      remedy: "Check what is there, and its permissions.",
      cause,
    });
  }
}

/** Keeps each artifact as a JSON file in the cell's folder. */
export function createJsonStore({ checkCell }: JsonStoreOptions = {}): CollectionStore {
  if (!checkCell) return createArtifactStore(fileBackend);
  const check = <T>(use: () => Promise<T>) => checkCell().then(use);
  return createArtifactStore({
    ...fileBackend,
    get: (cell, key) => check(() => fileBackend.get(cell, key)),
    stamp: (cell, key) => check(async () => fileBackend.stamp?.(cell, key)),
    list: (cell, folder) => check(() => fileBackend.list(cell, folder)),
    exclusively: (cell, work, options) => check(() => fileBackend.exclusively(cell, work, options)),
  });
}
