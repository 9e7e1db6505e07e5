import { isGromitError } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell/contract";
import type { Artifact, ArtifactStore, StorageBackend } from "../contract.js";
import { decode, encode, keyOf } from "./codec.js";

/** Adds versions, validation and the rules on damage to any storage of bytes. */
export function createArtifactStore(backend: StorageBackend): ArtifactStore {
  function replaceable<T>(artifact: Artifact<T>, bytes: Uint8Array, location: string): T | undefined {
    try {
      return decode(artifact, bytes, location);
    } catch (error) {
      if (artifact.rebuildable && isGromitError(error, "DATA_DAMAGED")) return undefined;
      throw error;
    }
  }

  async function update<T>(cell: Cell, artifact: Artifact<T>, change: (old?: T) => T): Promise<T> {
    const key = keyOf(artifact);
    return backend.exclusively(cell, async () => {
      const stored = await backend.get(cell, key);
      const value = change(stored && replaceable(artifact, stored, backend.locate(cell, key)));
      const bytes = encode(artifact, value);
      if (!stored || !bytes.equals(stored)) await backend.put(cell, key, bytes);
      return value;
    });
  }

  return {
    update,
    async read(cell, artifact) {
      const key = keyOf(artifact);
      const stored = await backend.get(cell, key);
      return stored && decode(artifact, stored, backend.locate(cell, key));
    },
    async write(cell, artifact, value) {
      await update(cell, artifact, () => value);
    },
    async exists(cell, artifact) {
      return (await backend.get(cell, keyOf(artifact))) !== undefined;
    },
  };
}
