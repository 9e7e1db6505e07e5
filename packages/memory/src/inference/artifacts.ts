import type { Artifact, ArtifactStore } from "@gromit/artifact";
import type { StoredInference } from "@gromit/infer";
import type { Cell } from "@gromit/projectcell";

/** Neither is rebuildable: a model was paid for the facts, and wouldn't say the same again. */
const FACTS_FILE = { name: "facts", folder: "inferred", checksum: true };
const DECISIONS_FILE = { name: "decisions", folder: "inferred", checksum: true };

/** Enough to ask whether the file exists, which for most projects it doesn't. */
const UNCHECKED_FACTS: Artifact<unknown> = {
  ...FACTS_FILE,
  version: 1,
  schema: { safeParse: (data) => ({ success: true, data }) },
};

export const NOTHING_INFERRED: StoredInference = { facts: [], asked: [] };

export async function loadArtifacts() {
  const { DECISIONS_FORMAT, INFERENCE_FORMAT } = await import("@gromit/infer/internal/stored");
  return {
    facts: { ...FACTS_FILE, ...INFERENCE_FORMAT },
    decisions: { ...DECISIONS_FILE, ...DECISIONS_FORMAT },
  };
}

export async function readInference(artifacts: ArtifactStore, cell: Cell): Promise<StoredInference> {
  if (!(await artifacts.exists(cell, UNCHECKED_FACTS))) return NOTHING_INFERRED;
  return (await artifacts.read(cell, (await loadArtifacts()).facts)) ?? NOTHING_INFERRED;
}
