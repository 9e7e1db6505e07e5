import { mkdir } from "node:fs/promises";
import type { Artifact, ArtifactStore } from "@gromit/artifact/contract";
import { isGromitError, type Warn } from "@gromit/errors";
import * as z from "zod";
import type { QualityStore, Score } from "./contract.js";

const QUALITY: Artifact<{ scores: readonly Score[] }> = {
  name: "quality",
  folder: ".",
  version: 1,
  checksum: true,
  // They can't be derived again, but they are learned again.
  rebuildable: true,
  schema: z.object({
    scores: z.array(
      z.object({
        arm: z.string(),
        kind: z.string(),
        quality: z.number().min(0).max(1),
        weight: z.number().min(0),
        tasks: z.int().min(0),
      }),
    ),
  }),
};

/** Keeps the scores in `quality.json` in a folder. Trouble with that file costs a warning, and never a task. */
export function createQualityStore({
  folder,
  artifacts,
  warn,
}: {
  folder: string;
  artifacts: ArtifactStore;
  warn?: Warn;
}): QualityStore {
  const place = { name: "settings", dir: folder, repoPath: "", createdAt: "" };
  function complain(error: unknown): undefined {
    if (!isGromitError(error)) throw error;
    warn?.({ code: error.code === "DATA_DAMAGED" ? "DATA_REBUILT" : "FILE_SKIPPED", message: error.message });
  }
  return {
    read: async () => (await artifacts.read(place, QUALITY).catch(complain))?.scores ?? [],
    async update(change) {
      // If it can't be made, the write says so.
      await mkdir(folder, { recursive: true }).catch(() => {});
      await artifacts
        .update(place, QUALITY, (old) => ({ scores: change(old?.scores ?? []) }))
        .catch(complain);
    },
  };
}
