import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { hasErrno, isAbsent, type Warn } from "@gromit/errors/internal";
import { writeAtomically } from "@gromit/files";
import { compareText, getFileName, getFolder, isWithin } from "@gromit/text/internal";
import type { Cache, CacheEntry } from "../contract.js";
import { unwritable } from "../unwritable.js";
import { openPages, pageHeader } from "./pages.js";

const DRAFTS = ".drafts";
const ABANDONED_MS = 60 * 60 * 1000;

/** A checksummed cache in a folder. Where that can't be written, changes are kept in memory. */
export function createFileCache({ dir, warn }: { dir: string; warn?: Warn }): Cache {
  const unsaved = new Map<string, Uint8Array>();
  const unremoved = new Set<string>();
  const isHidden = (name: string) => [...unremoved].some((removed) => isWithin(name, removed || "."));

  function namesOnDisk(folder: string): string[] {
    try {
      return fs.readdirSync(join(dir, folder));
    } catch (error) {
      if (isAbsent(error) || hasErrno(error, "EACCES")) return [];
      throw error;
    }
  }

  function removeFromDisk(name: string): boolean {
    try {
      fs.rmSync(join(dir, name), { recursive: true, force: true });
      return true;
    } catch {
      return false;
    }
  }

  /** Not flushed: after a power cut, the checksums tell a torn file from a whole one. */
  function save(name: string, bytes: Uint8Array, attempts = 3): void {
    const draft = join(dir, DRAFTS, `${Date.now()}-${randomUUID()}`);
    try {
      fs.mkdirSync(dirname(draft), { recursive: true });
      writeAtomically(join(dir, name), [pageHeader(bytes), bytes], { isRebuildable: true, draft });
    } catch (error) {
      // Another process may clear the cache at any moment.
      if (!hasErrno(error, "ENOENT") || attempts === 1) throw error;
      save(name, bytes, attempts - 1);
    } finally {
      removeAbandonedDrafts();
    }
  }

  function removeAbandonedDrafts(): void {
    for (const draft of namesOnDisk(DRAFTS)) {
      const startedAt = Number.parseInt(draft, 10);
      if (startedAt < Date.now() - ABANDONED_MS) removeFromDisk(`${DRAFTS}/${draft}`);
    }
  }

  return {
    open(name) {
      const bytes = unsaved.get(name);
      if (bytes) return inMemory(bytes);
      if (isHidden(name)) return undefined;
      try {
        return openPages(fs.openSync(join(dir, name), "r"), join(dir, name));
      } catch (error) {
        if (isAbsent(error) || hasErrno(error, "EACCES")) return undefined;
        throw error;
      }
    },

    write(name, bytes) {
      if (isHidden(name)) return void unsaved.set(name, bytes);
      try {
        save(name, bytes);
        unsaved.delete(name);
      } catch (error) {
        warn?.({ code: "WORKSPACE_UNWRITABLE", message: unwritable(dir, error).message, path: dir });
        unsaved.set(name, bytes);
      }
    },

    list(folder) {
      const saved = namesOnDisk(folder).filter((name) => !isHidden(`${folder}/${name}`));
      const kept = [...unsaved.keys()].filter((name) => getFolder(name) === folder).map(getFileName);
      return [...new Set([...saved, ...kept])].sort(compareText);
    },

    remove(name) {
      for (const kept of unsaved.keys()) if (isWithin(kept, name || ".")) unsaved.delete(kept);
      if (!removeFromDisk(name)) unremoved.add(name);
    },
  };
}

/** Undefined if there is no such entry. */
export function readWhole(cache: Pick<Cache, "open">, name: string): Buffer | undefined {
  const entry = cache.open(name);
  try {
    const bytes = entry?.read(0, entry.size);
    return bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  } finally {
    entry?.close();
  }
}

function inMemory(bytes: Uint8Array): CacheEntry {
  return {
    size: bytes.length,
    read: (offset, length) => bytes.subarray(offset, offset + length),
    close() {},
  };
}
