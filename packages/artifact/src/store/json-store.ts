import { closeSync, openSync, readSync, statSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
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

  async get(cell, key) {
    const file = join(cell.dir, key);
    try {
      return await readFile(file);
    } catch (error) {
      if (isAbsent(error)) return undefined;
      throw unreadable(file, error);
    }
  },

  async stamp(cell, key) {
    const file = join(cell.dir, key);
    try {
      return readStamp(file);
    } catch (error) {
      if (isAbsent(error)) return undefined;
      throw unreadable(file, error);
    }
  },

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
      await rm(file);
      flushFolder(dirname(file));
    } catch (error) {
      if (!isAbsent(error)) throw unwritable(file, error);
    }
  },

  async list(cell, folder) {
    const path = join(cell.dir, folder);
    return readdir(path).catch((error) => (isAbsent(error) ? [] : Promise.reject(unreadable(path, error))));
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

function unreadable(path: string, cause: unknown): GromitError {
  return new GromitError("FILE_UNREADABLE", `${path} can't be read: ${getErrorMessage(cause)}`, {
    remedy: "Check what is there, and its permissions.",
    cause,
  });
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
