// What is loaded only for an audit, or when a digest is out of date.
export { createJsonStore } from "@gromit/artifact";
export { createDoctrineStore } from "@gromit/doctrine";
export { createCellStore } from "@gromit/projectcell";
export { openRepo } from "@gromit/repo";
export { loadSettings } from "@gromit/workspace";
export { audit } from "./audit.js";
