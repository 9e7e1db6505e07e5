export { createPlanTools, servePlanTools } from "./mcp/server.js";
