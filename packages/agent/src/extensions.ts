export { connectServers } from "./extensions/mcp.js";
export { openPlugins } from "./extensions/plugins.js";
export { loadSkills } from "./extensions/skills.js";
