// What is loaded only for an audit, or when a digest is out of date.
export { createJsonStore } from "@gromit/artifact";
export { createDoctrineStore } from "@gromit/doctrine";
export { createCellStore, findClones, followMove } from "@gromit/projectcell/internal";
export { openRepo } from "@gromit/repo";
export { loadSettings } from "@gromit/workspace";
export { findScopeGaps } from "../doctrine/scope-gaps.js";
export { parseTeamBytes } from "../team/parse-team-bytes.js";
export { audit } from "./audit.js";
