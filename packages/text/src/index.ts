export type * from "./contract.js";
export { cutText } from "./cut.js";
export { decodeText } from "./decode.js";
export { fence, inlineCode, inlineText, shellQuote } from "./escape.js";
export { markFencedLines } from "./fences.js";
export { REDACTED } from "./redacted.js";
