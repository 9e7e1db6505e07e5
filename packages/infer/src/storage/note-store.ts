// Notes are spread over sixteen artifacts, so that adding one to thousands rewrites and indexes only a few.
import type { Artifact, ArtifactStore } from "@gromit/artifact/contract";
import { type StoredNote, shortHash, storedNoteSchema } from "@gromit/fact/internal";
import type { Cell } from "@gromit/projectcell/contract";
import * as z from "zod";

export const SHARDS = [..."0123456789abcdef"];

/** The first digit of an id such as `f-8c21d0a4b7e3`. */
export const getShard = (id: string) => id.charAt(2);

const schema = z.lazy(() => z.object({ notes: z.array(storedNoteSchema) }));

function describeShard(shard: string): Artifact<{ readonly notes: readonly StoredNote[] }> {
  return { name: shard, folder: "notes", version: 1, checksum: true, schema };
}

export async function readOwnNotes(
  store: ArtifactStore,
  cell: Cell,
  shard: string,
): Promise<readonly StoredNote[]> {
  return (await store.read(cell, describeShard(shard)))?.notes ?? [];
}

export async function readAllOwnNotes(store: ArtifactStore, cell: Cell): Promise<StoredNote[]> {
  return (await Promise.all(SHARDS.map((shard) => readOwnNotes(store, cell, shard)))).flat();
}

/** Changes when a shard does. Empty if it was never written. */
export async function stampOwnNotes(store: ArtifactStore, cell: Cell, shard: string): Promise<string> {
  if (store.fingerprint) return (await store.fingerprint(cell, describeShard(shard))) ?? "";
  const notes = await readOwnNotes(store, cell, shard);
  return notes.length > 0 ? shortHash(notes) : "";
}

/** Adds, changes or, for undefined, removes the note with an id. */
export async function updateOwnNote(
  { store, cell }: { store: ArtifactStore; cell: Cell },
  id: string,
  change: (old: StoredNote | undefined) => StoredNote | undefined,
): Promise<void> {
  await store.update(cell, describeShard(getShard(id)), (stored) => {
    const notes = stored?.notes ?? [];
    const changed = change(notes.find((note) => note.id === id));
    return { notes: [...notes.filter((note) => note.id !== id), ...(changed ? [changed] : [])] };
  });
}
