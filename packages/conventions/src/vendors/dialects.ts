import type { Dialect } from "../contract.js";

const alwaysApply = { key: "alwaysApply", values: { true: "always", false: "glob" } } as const;

export const CLAUDE: Dialect = {
  name: "Claude Code",
  otherwise: "glob-or-always",
  globsKey: "paths",
  needsYaml: true,
  suffix: ".md",
};

export const CURSOR: Dialect = {
  name: "Cursor",
  mode: alwaysApply,
  otherwise: "glob",
  globsKey: "globs",
  suffix: ".mdc",
};

export const COPILOT: Dialect = {
  name: "Copilot",
  otherwise: "glob",
  globsKey: "applyTo",
  // Such a rule is for reviews only.
  exclusion: { key: "excludeAgent", values: ["cloud-agent", "coding-agent"] },
  suffix: ".instructions.md",
};

export const WINDSURF: Dialect = {
  name: "Windsurf",
  mode: {
    key: "trigger",
    values: { always_on: "always", glob: "glob", model_decision: "requested", manual: "manual" },
  },
  otherwise: "glob-or-always",
  globsKey: "globs",
};

export const CLINE: Dialect = {
  name: "Cline",
  otherwise: "glob-or-always",
  globsKey: "paths",
  isAnchored: true,
  needsList: true,
  needsYaml: true,
};

export const KIRO: Dialect = {
  name: "Kiro",
  mode: {
    key: "inclusion",
    values: { always: "always", filematch: "glob", auto: "requested", manual: "manual" },
  },
  otherwise: "always",
  globsKey: "fileMatchPattern",
};

export const CONTINUE: Dialect = {
  name: "Continue",
  mode: alwaysApply,
  otherwise: "glob-or-always",
  globsKey: "globs",
  needsYaml: true,
};

export const AUGMENT: Dialect = {
  name: "Augment",
  mode: {
    key: "type",
    values: { always_apply: "always", agent_requested: "requested", auto: "requested", manual: "manual" },
  },
  otherwise: "always",
};

export const BASE: Dialect = {
  name: "This folder's dialect",
  mode: alwaysApply,
  otherwise: "always",
  globsKey: "globs",
};

/** For the folders that belong to no one vendor, where people write the header that they know. */
export const NEUTRAL: Dialect = { ...BASE, borrows: { trigger: WINDSURF, paths: CLAUDE, applyTo: COPILOT } };

/** Every key by which some vendor scopes a rule. */
export const SCOPING_KEYS = [
  "globs",
  "paths",
  "applyTo",
  "fileMatchPattern",
  "alwaysApply",
  "trigger",
  "inclusion",
];
