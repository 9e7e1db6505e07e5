import { type Artifact, type ArtifactStore, createInMemoryStore } from "@gromit/artifact";
import { isGromitError, type Warn } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Cell } from "@gromit/projectcell";

/**
 * A store for what can be derived again. It moves artifacts below `prefix`, if one is given,
 * and keeps in memory those that the workspace refuses, so that queries still answer.
 */
export function createDerivedStore(
  store: ArtifactStore,
  { prefix, warn }: { prefix?: string; warn: Warn },
): Required<Omit<ArtifactStore, "clear">> {
  const unsaved = createInMemoryStore();
  const placed = <T>(artifact: Artifact<T>): Artifact<T> =>
    prefix ? { ...artifact, folder: `${prefix}/${artifact.folder ?? "artifacts"}` } : artifact;

  async function read<T>(cell: Cell, artifact: Artifact<T>): Promise<T | undefined> {
    return (await unsaved.read(cell, artifact)) ?? store.read(cell, placed(artifact));
  }

  async function update<T>(cell: Cell, artifact: Artifact<T>, change: (old?: T) => T): Promise<T> {
    if (await unsaved.exists(cell, artifact)) return unsaved.update(cell, artifact, change);
    try {
      return await store.update(cell, placed(artifact), change);
    } catch (error) {
      if (!isGromitError(error, "WORKSPACE_UNWRITABLE")) throw error;
      warn({ code: "WORKSPACE_UNWRITABLE", message: error.message });
      const old = await read(cell, artifact).catch(() => undefined);
      return unsaved.update(cell, artifact, () => change(old));
    }
  }

  return {
    read,
    update,
    async fingerprint(cell, artifact) {
      const holder = (await unsaved.exists(cell, artifact)) ? unsaved : store;
      if (holder.fingerprint) return holder.fingerprint(cell, holder === store ? placed(artifact) : artifact);
      return shortHash(await read(cell, artifact).then((value) => value ?? null, String));
    },
    write: async (cell, artifact, value) => void (await update(cell, artifact, () => value)),
    exists: async (cell, artifact) =>
      (await unsaved.exists(cell, artifact)) || store.exists(cell, placed(artifact)),
  };
}
