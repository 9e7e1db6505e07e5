// What `gromit mcp` loads.
export { serveMemory } from "@gromit/mcp";
