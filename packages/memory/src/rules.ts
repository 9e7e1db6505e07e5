// An entry of its own, so that a hook loads neither git nor the index.

export { redactSecrets } from "@gromit/repo/internal/secrets";
export { openRules } from "./rules/open-rules.js";
