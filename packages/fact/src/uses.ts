// The text forms of the answers about uses, which the command and the MCP server share.

export { describeImpact } from "./uses/describe-impact.js";
export { describeReferences } from "./uses/describe-references.js";
export { describeShown } from "./uses/describe-shown.js";
export { qualifyName } from "./uses/lines.js";
