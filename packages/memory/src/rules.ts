// An entry of its own, so that a hook loads neither git nor the index.
export { openRules } from "./rules/open-rules.js";
