export { type AgentSettings, loadAgentSettings } from "./settings/load.js";
export { PERMISSION_MODES, parseMcpConfig } from "./settings/schema.js";
