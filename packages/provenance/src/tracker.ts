import type { Artifact, ArtifactStore } from "@gromit/artifact/contract";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Cell } from "@gromit/projectcell/contract";
import { compareText } from "@gromit/text/internal";
import * as z from "zod";
import type { InputState, ProvenanceRecord, Tracker } from "./contract.js";

// Schemas are slow to build, and no query reads these.
export const provenanceRecordSchema: z.ZodType<ProvenanceRecord> = z.lazy(() =>
  z.object({
    name: z.string(),
    subject: z.enum(["artifact", "fact"]),
    git_sha: z.string().nullable(),
    extractor: z.string(),
    extractor_version: z.string(),
    input_hashes: z.record(z.string(), z.string()),
    output_hash: z.string().optional(),
    timestamp: z.string(),
  }),
);

export const PROVENANCE: Artifact<{ records: ProvenanceRecord[] }> = {
  name: "provenance",
  folder: "provenance",
  version: 1,
  checksum: true,
  rebuildable: true,
  schema: z.lazy(() => z.object({ records: z.array(provenanceRecordSchema) })),
};

export function createTracker({ artifacts, cell }: { artifacts: ArtifactStore; cell: Cell }): Tracker {
  const list = async () => (await artifacts.read(cell, PROVENANCE))?.records ?? [];
  const check = async (name: string) => (await list()).find((record) => record.name === name);

  return {
    list,
    check,
    async record(records, { prune = false } = {}) {
      await artifacts.update(cell, PROVENANCE, (old) => {
        const before = new Map(old?.records.map((record) => [record.name, record]));
        const after = new Map(prune ? [] : before);
        for (const record of records) after.set(record.name, succeed(before.get(record.name), record));
        return { records: [...after.values()].sort((left, right) => compareText(left.name, right.name)) };
      });
    },
  };
}

/** Whether a record was derived from exactly these inputs, by this version of this extractor. */
export function hasInputs(record: InputState, state: InputState): boolean {
  return (
    record.extractor === state.extractor &&
    record.extractor_version === state.extractor_version &&
    shortHash(record.input_hashes) === shortHash(state.input_hashes)
  );
}

function succeed(old: ProvenanceRecord | undefined, next: ProvenanceRecord): ProvenanceRecord {
  if (!old) return next;
  if (hasInputs(old, next) && old.output_hash === next.output_hash) return old;
  return next.subject === "fact" ? { ...next, timestamp: old.timestamp } : next;
}
