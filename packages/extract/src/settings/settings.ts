import type { Extractor } from "../contract.js";
import { apiBaselines } from "./api-baselines.js";
import { codeOwners } from "./code-owners.js";
import { eslintRestrictions } from "./eslint.js";
import { gitHooks } from "./hooks.js";
import { importRules } from "./import-rules.js";
import { lockfiles } from "./lockfiles.js";
import { packageManager } from "./package-manager.js";
import { pinnedToolchains } from "./pins.js";
import { strictSettings } from "./strictness.js";
import { strictTypeScript } from "./tsconfig.js";

/** The rules that a change is likeliest to break come first. */
const CHECKS = [
  packageManager,
  apiBaselines,
  importRules,
  eslintRestrictions,
  strictTypeScript,
  strictSettings,
  gitHooks,
  lockfiles,
  pinnedToolchains,
  codeOwners,
];

/** What the repository's settings make its tools enforce. */
export const settingsExtractor: Extractor = {
  name: "enforced-settings",
  version: "2",
  inputs: [...new Set(CHECKS.flatMap(({ inputs }) => inputs))],

  async extract(context) {
    const findings = [];
    for (const check of CHECKS) findings.push(...(await check.find(context)));
    return findings.map((finding) => ({ ...finding, kind: "invariant" }));
  },
};
