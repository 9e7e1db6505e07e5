export type { AcpOptions, AcpProject } from "./acp/project.js";
export { serveAcp } from "./acp/server.js";
