import type { Cell } from "@gromit/projectcell/contract";
import { getFileName, getFolder } from "@gromit/text/internal";
import pLimit from "p-limit";
import type { CollectionStore } from "../contract.js";
import { createArtifactStore } from "./artifact-store.js";

/** Keeps artifacts for as long as the store itself is kept. */
export function createInMemoryStore(): CollectionStore {
  const stored = new Map<string, Uint8Array>();
  const locate = (cell: Cell, key: string) => `${cell.dir}/${key}`;
  const oneAtATime = pLimit(1);

  return createArtifactStore({
    locate,
    get: async (cell, key) => stored.get(locate(cell, key)),
    put: async (cell, key, bytes) => void stored.set(locate(cell, key), bytes),
    delete: async (cell, key) => void stored.delete(locate(cell, key)),
    list: async (cell, folder) =>
      [...stored.keys()].filter((key) => getFolder(key) === locate(cell, folder)).map(getFileName),
    exclusively: (_cell, work) => oneAtATime(work),
  });
}
