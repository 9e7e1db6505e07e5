export type { AgentSettings } from "./settings/layers.js";
export { loadAgentSettings } from "./settings/load.js";
export { PERMISSION_MODES, parseMcpConfig } from "./settings/schema.js";
