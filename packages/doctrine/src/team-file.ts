// An entry of its own, since it brings a YAML parser.
export { formatTeamDocument } from "./team/format-team-file.js";
export { parseTeamFile } from "./team/parse-team-file.js";
export { describeTeamFile } from "./team/schema.js";
