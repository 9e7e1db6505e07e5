import type { Cell } from "@gromit/projectcell/contract";
import type { ArtifactStore } from "../contract.js";
import { createArtifactStore } from "./artifact-store.js";

/** Keeps artifacts for as long as the store itself is kept. */
export function createInMemoryStore(): ArtifactStore {
  const stored = new Map<string, Uint8Array>();
  const locate = (cell: Cell, key: string) => `${cell.dir}/${key}`;
  let lastWriter: Promise<unknown> = Promise.resolve();

  return createArtifactStore({
    locate,
    get: async (cell, key) => stored.get(locate(cell, key)),
    put: async (cell, key, bytes) => void stored.set(locate(cell, key), bytes),
    exclusively(_cell, work) {
      const result = lastWriter.then(work);
      lastWriter = result.catch(() => {});
      return result;
    },
  });
}
