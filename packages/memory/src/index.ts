export { renderPacket } from "@gromit/contextpkt/internal/render";
export type { Rule } from "@gromit/doctrine";
export { checkGit } from "@gromit/repo";
export type * from "./contract.js";
export { openMemory } from "./open-memory.js";
export { openExtractors } from "./plugins/open-extractors.js";
export { openProjects } from "./projects/open-projects.js";
export { loadTeamFileSchema } from "./team/schema.js";
