import { existsSync } from "node:fs";
import { join } from "node:path";
import { createFileCache, fileBackend, withLock } from "@gromit/artifact";
import { isGromitError } from "@gromit/errors";
import { createTracker } from "@gromit/provenance";
import { pathWithin } from "@gromit/text";
import type { Parts } from "../parts.js";
import type { Attached } from "../projects/attach.js";
import { realPath } from "../projects/placement.js";
import { createAttachmentCheck } from "../projects/still-attached.js";
import { createDerivedStore } from "./derived-store.js";
import { cacheOf, folderFor, WORKTREES } from "./layout.js";

/** Raise this when the shape of anything saved with `save` changes. */
const CACHE_VERSION = 1;
/** Waiting for another process's refresh is cheaper than repeating it, unless that process gets no time to run. */
const REFRESH_TIMEOUT_MS = 30_000;

export type Worktree = ReturnType<typeof openWorktree>;

/** One work tree's derived state within its cell. Doctrine and analysed content are shared with the others. */
export function openWorktree(parts: Parts, attached: Attached) {
  const { cell, repo, unsaved } = attached;
  const assertAttached = createAttachmentCheck(parts, attached);
  const { warn } = parts;
  const cache = createFileCache({ dir: cacheOf(cell), warn });
  const folder = folderFor(repo.root);
  const isAttached = pathWithin(repo.root, realPath(cell.repoPath)) === ".";
  const derived = createDerivedStore(parts.artifacts, {
    warn,
    prefix: isAttached ? undefined : `cache/${folder}`,
  });

  function loadFrom<T>(name: string): T | undefined {
    const entry = cache.open(name);
    try {
      const saved = entry && JSON.parse(new TextDecoder().decode(entry.read(0, entry.size)));
      return saved?.version === CACHE_VERSION ? saved.value : undefined;
    } finally {
      entry?.close();
    }
  }

  const save = (name: string, value: unknown) =>
    cache.write(`${folder}/${name}`, Buffer.from(JSON.stringify({ version: CACHE_VERSION, value })));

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
    save,
    /** Needs no schema: the checksums and the version show that we wrote exactly this. */
    load: <T>(name: string) => loadFrom<T>(`${folder}/${name}`),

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
      if (!cache.list(folder).includes("root")) save("root", repo.root);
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
