import { ruleApplies } from "@gromit/doctrine";
import type { InferenceStore } from "@gromit/infer";
import { loadRules } from "../doctrine/load-rules.js";
import type { Worktree } from "../worktree/worktree.js";
import { loadArtifacts, NOTHING_INFERRED, readInference } from "./artifacts.js";

/** Keeps inferred facts, and the decisions on them, in the project's cell. */
export function openInferenceStore(worktree: Worktree): InferenceStore {
  const { parts, cell, assertWritable } = worktree;
  const { artifacts } = parts;
  return {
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
    async readRules() {
      const rules = await loadRules(worktree);
      return rules.map((rule) => ({ ...rule, appliesTo: (path: string) => ruleApplies(rule, path) }));
    },
  };
}
