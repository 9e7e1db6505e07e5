export type * from "./contract.js";
export { listSome, plural } from "./counts.js";
export { abbreviate, cutText } from "./cut.js";
export { decodeText, normalizeLineEnds } from "./decode.js";
export { fence, inlineCode, inlineText, printable, printableLine, shellQuote } from "./escape.js";
export { joinLines, lineAt, splitLines } from "./lines.js";
export { compareText } from "./order.js";
export { depthOf, folderOf, foldersAbove, isWithin, nameOf } from "./paths.js";
export { splitShell } from "./shell.js";
