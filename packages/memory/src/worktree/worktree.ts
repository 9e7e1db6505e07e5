import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileBackend, withLock } from "@gromit/artifact/internal";
import { createFileCache, readWhole } from "@gromit/artifact/internal/cache";
import { isGromitError } from "@gromit/errors";
import { realPath } from "@gromit/files";
import { createAttachmentCheck } from "@gromit/projectcell/internal";
import { createTracker } from "@gromit/provenance";
import { createScanStore, SCAN, SCAN_EDITS } from "@gromit/repo/internal";
import { escapeToAscii, pathWithin } from "@gromit/text/internal";
import type { Parts } from "../parts.js";
import type { Attached } from "../projects/attach.js";
import { createDerivedStore } from "./derived-store.js";
import { getCacheFolder, getWorktreeFolder, RESULTS, WORKTREES } from "./layout.js";

/** Raise this when the shape of anything saved with `save` changes. */
const CACHE_VERSION = 3;
const KNOWN_ENTRIES = ["root", SCAN, SCAN_EDITS, RESULTS, "index", "artifacts", "provenance", "scope-gaps"];
/** Waiting for another process's refresh is cheaper than repeating it, unless that process gets no time to run. */
const REFRESH_TIMEOUT_MS = 30_000;

export type Worktree = ReturnType<typeof openWorktree>;

/** One work tree's derived state within its cell. Doctrine and analysed content are shared with the others. */
export function openWorktree(parts: Parts, attached: Attached) {
  const { cell, repo, unsaved } = attached;
  const assertAttached = createAttachmentCheck(parts.cells, { cell, repo, isStored: !unsaved });
  const { warn } = parts;
  const cache = createFileCache({ dir: getCacheFolder(cell), warn });
  const folder = getWorktreeFolder(repo.root);
  const isAttached = pathWithin(repo.root, realPath(cell.repoPath)) === ".";
  const derived = createDerivedStore(parts.artifacts, {
    warn,
    prefix: isAttached ? undefined : `cache/${folder}`,
  });

  /** Needs no schema: the checksums and the version show that we wrote exactly this. */
  function loadFrom<T>(name: string): T | undefined {
    const bytes = readWhole(cache, name);
    const saved = bytes && JSON.parse(bytes.toString());
    return saved?.version === CACHE_VERSION ? saved.value : undefined;
  }

  function save(name: string, value: unknown): void {
    const json = escapeToAscii(JSON.stringify({ version: CACHE_VERSION, value }));
    cache.write(`${folder}/${name}`, Buffer.from(json));
  }

  return {
    parts,
    cell,
    repo,
    unsaved,
    cache,
    folder,
    isAttached,
    assertAttached,
    derived,
    tracker: createTracker({ artifacts: derived, cell }),
    scans: createScanStore({ save, load: (name) => loadFrom(`${folder}/${name}`) }),
    /** Where the engine keeps what it derives. */
    results: {
      read: (name: string) => readWhole(cache, `${folder}/${RESULTS}/${name}`),
      write: (name: string, bytes: Uint8Array) => cache.write(`${folder}/${RESULTS}/${name}`, bytes),
      has: (name: string) => cache.list(`${folder}/${RESULTS}`).includes(name),
    },

    /** Throws CACHE_DAMAGED unless each stored result is as it was written. */
    assertResultsSound(): void {
      for (const name of cache.list(`${folder}/${RESULTS}`)) readWhole(cache, `${folder}/${RESULTS}/${name}`);
    },

    /** Another version may have kept other things here. */
    removeUnknownEntries(): void {
      for (const name of cache.list(folder))
        if (!KNOWN_ENTRIES.includes(name)) cache.remove(`${folder}/${name}`);
    },

    /** For the guide and the report, which are written again when asked for. */
    async saveDocument(key: string, bytes: Uint8Array): Promise<void> {
      const options = { isRebuildable: true };
      await fileBackend.exclusively(cell, () => fileBackend.put(cell, key, bytes, options), options);
    },

    /** For a write that can't be derived again. */
    async assertWritable(): Promise<void> {
      if (unsaved) throw unsaved;
      await assertAttached();
    },

    /** Marks this work tree's state as in use, and removes that of any which has gone. */
    prune(): void {
      if (loadFrom(`${folder}/root`) === undefined) save("root", repo.root);
      for (const other of cache.list(WORKTREES).map((name) => `${WORKTREES}/${name}`)) {
        const root = other === folder ? undefined : loadFrom<string>(`${other}/root`);
        if (root && !existsSync(join(root, ".git"))) cache.remove(other);
      }
    },

    /**
     * One refresh at a time, unless the other has stalled. If both then write, checksums and fingerprints
     * expose any mix of the two, and it is rebuilt.
     */
    async exclusively<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
      let started = false;
      const start = () => {
        started = true;
        return work();
      };
      try {
        return await withLock(join(cell.dir, ".refresh"), start, {
          timeoutMs: REFRESH_TIMEOUT_MS,
          takeOver: true,
          signal,
        });
      } catch (error) {
        // Where no lock can be made, nothing can be written either.
        if (!started && isGromitError(error, "WORKSPACE_UNWRITABLE")) return work();
        throw error;
      }
    },
  };
}
