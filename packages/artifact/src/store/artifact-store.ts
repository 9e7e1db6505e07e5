import { createHash } from "node:crypto";
import { isGromitError } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell/contract";
import type { Artifact, Collection, CollectionStore, StorageBackend } from "../contract.js";
import { decode, encode, formatKey, parseArtifactName } from "./codec.js";

/** Adds versions, validation and the rules on damage to any storage of bytes. */
export function createArtifactStore(backend: StorageBackend): CollectionStore {
  function replaceable<T>(artifact: Artifact<T>, bytes: Uint8Array, location: string): T | undefined {
    try {
      return decode(artifact, bytes, location);
    } catch (error) {
      if (artifact.rebuildable && isGromitError(error, "DATA_DAMAGED")) return undefined;
      throw error;
    }
  }

  async function update<T>(cell: Cell, artifact: Artifact<T>, change: (old?: T) => T): Promise<T> {
    const key = formatKey(artifact);
    const options = { isRebuildable: artifact.rebuildable };
    async function rewrite(): Promise<T> {
      const stored = await backend.get(cell, key);
      const value = change(stored && replaceable(artifact, stored, backend.locate(cell, key)));
      const bytes = encode(artifact, value);
      if (!stored || !bytes.equals(stored)) await backend.put(cell, key, bytes, options);
      return value;
    }
    return backend.exclusively(cell, rewrite, options);
  }

  async function read<T>(cell: Cell, artifact: Artifact<T>): Promise<T | undefined> {
    const key = formatKey(artifact);
    const stored = await backend.get(cell, key);
    return stored && decode(artifact, stored, backend.locate(cell, key));
  }

  async function names<T>(cell: Cell, { folder }: Collection<T>): Promise<string[]> {
    return (await backend.list(cell, folder)).flatMap((file) => parseArtifactName(file) ?? []).sort();
  }

  return {
    read,
    update,
    names,
    async readAll(cell, collection, warn) {
      const readOrWarn = (name: string) =>
        read(cell, { ...collection, name }).catch((error) => {
          if (!isGromitError(error, "DATA_DAMAGED", "VERSION_TOO_NEW")) throw error;
          warn?.({ code: "FILE_MALFORMED", message: error.message });
        });
      const all = await Promise.all((await names(cell, collection)).map(readOrWarn));
      return all.filter((value) => value !== undefined);
    },
    async remove(cell, artifact) {
      await backend.exclusively(cell, () => backend.delete(cell, formatKey(artifact)));
    },
    async write(cell, artifact, value) {
      await update(cell, artifact, () => value);
    },
    async fingerprint(cell, artifact) {
      // A stamp may also change when the item is only copied, which mustn't make an export look stale.
      if (backend.stamp && artifact.checksum && !artifact.rebuildable)
        return backend.stamp(cell, formatKey(artifact));
      const stored = await backend.get(cell, formatKey(artifact));
      return stored && createHash("sha256").update(stored).digest("base64url");
    },
    async exists(cell, artifact) {
      return (await backend.get(cell, formatKey(artifact))) !== undefined;
    },
  };
}
