// Without git, for a process that must start quickly.
export { redactSecrets } from "./secrets/redact.js";
