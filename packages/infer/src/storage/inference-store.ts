import type { Artifact, ArtifactStore } from "@gromit/artifact/contract";
import type { Cell } from "@gromit/projectcell/contract";
import type { InferenceStore, StoredInference } from "../contract.js";

/** Neither is rebuildable: a model was paid for the facts, and wouldn't say the same again. */
const FACTS_FILE = { name: "facts", folder: "inferred", checksum: true };
const DECISIONS_FILE = { name: "decisions", folder: "inferred", checksum: true };

/** Enough to ask whether the file exists, which for most projects it doesn't. */
const UNCHECKED_FACTS: Artifact<unknown> = {
  ...FACTS_FILE,
  version: 1,
  schema: { safeParse: (data) => ({ success: true, data }) },
};

const NOTHING_INFERRED: StoredInference = { facts: [], asked: [] };

async function loadArtifacts() {
  const { DECISIONS_FORMAT, INFERENCE_FORMAT } = await import("./formats.js");
  return {
    facts: { ...FACTS_FILE, ...INFERENCE_FORMAT },
    decisions: { ...DECISIONS_FILE, ...DECISIONS_FORMAT },
  };
}

export async function readInference(artifacts: ArtifactStore, cell: Cell): Promise<StoredInference> {
  if (!(await artifacts.exists(cell, UNCHECKED_FACTS))) return NOTHING_INFERRED;
  return (await artifacts.read(cell, (await loadArtifacts()).facts)) ?? NOTHING_INFERRED;
}

/** Keeps inferred facts, and the decisions on them, in a project's cell. */
export function createInferenceStore(
  artifacts: ArtifactStore,
  { cell, assertWritable, readRules }: { cell: Cell } & Pick<InferenceStore, "assertWritable" | "readRules">,
): InferenceStore {
  return {
    readRules,
    assertWritable,
    readInference: () => readInference(artifacts, cell),
    async updateInference(change) {
      await assertWritable();
      const { facts } = await loadArtifacts();
      await artifacts.update(cell, facts, (old) => change(old ?? NOTHING_INFERRED));
    },
    async readDecisions() {
      const { decisions } = await loadArtifacts();
      return (await artifacts.read(cell, decisions))?.decisions ?? [];
    },
    async updateDecisions(change) {
      await assertWritable();
      const { decisions } = await loadArtifacts();
      await artifacts.update(cell, decisions, (old) => ({ decisions: change(old?.decisions ?? []) }));
    },
  };
}
