import { isGromitError, type Warn } from "@gromit/errors";
import { ARTIFACTS, type Artifacts, shortHash } from "@gromit/fact/internal";
import { PROVENANCE } from "@gromit/provenance/internal";
import type { Worktree } from "../worktree/worktree.js";

export type ArtifactName = keyof Artifacts;
export const ARTIFACT_NAMES = Object.keys(ARTIFACTS) as ArtifactName[];

/** Changes when any of the artifacts or their provenance does, on disk. */
export async function fingerprintExport({ derived, cell }: Worktree): Promise<string> {
  const files = [...Object.values(ARTIFACTS), PROVENANCE];
  return shortHash(await Promise.all(files.map((file) => derived.fingerprint<unknown>(cell, file))));
}

/** Damaged derived data reads as absent, and is reported to `warn`. */
export async function unlessDamaged<T>(reading: Promise<T>, warn?: Warn): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (!isGromitError(error, "DATA_DAMAGED")) throw error;
    warn?.({ code: "DATA_REBUILT", message: `${error.message}. It is being rebuilt.` });
    return undefined;
  }
}
