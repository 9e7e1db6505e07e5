import { ruleApplies } from "@gromit/doctrine";
import type { InferenceStore } from "@gromit/infer";
import { createInferenceStore } from "@gromit/infer/internal/storage";
import { loadRules } from "../doctrine/load-rules.js";
import type { Worktree } from "../worktree/worktree.js";

export function openInferenceStore(worktree: Worktree): InferenceStore {
  const { parts, cell, assertWritable } = worktree;
  return createInferenceStore(parts.artifacts, {
    cell,
    assertWritable,
    async readRules() {
      const rules = await loadRules(worktree);
      return rules.map((rule) => ({ ...rule, appliesTo: (path: string) => ruleApplies(rule, path) }));
    },
  });
}
