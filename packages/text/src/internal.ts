// The public names, and those that only sibling packages need. These may change in any release.

export { listSome, plural } from "./counts.js";
export { abbreviate } from "./cut.js";
export { BINARY, decodeExactly, encodeLike, normalizeLineEnds } from "./decode.js";
export { escapeToAscii, printable, printableLine } from "./escape.js";
export { listFilesBelow, listFilesIn } from "./files-by-folder.js";
export * from "./index.js";
export { indexBy } from "./index-by.js";
export { parseLooseJson } from "./json.js";
export { camelKeys, snakeKeys } from "./keys.js";
export { countLines, findLineNumber, joinLines, splitLines } from "./lines.js";
export { memoize, memoizeLast } from "./memoize.js";
export { getTable, getText, getTexts, getValue } from "./nested-values.js";
export { isTooDeep, TOO_DEEP } from "./nesting.js";
export { compareText, countBefore, countBelow } from "./order.js";
export {
  commonFolder,
  foldersAbove,
  getDepth,
  getFileName,
  getFolder,
  isWithin,
  pathWithin,
  toForwardSlashes,
} from "./paths.js";
export { hasBetween, matchAny, matchInOrder, matchOneWord, matchStar } from "./patterns.js";
export { codeList, inFolder } from "./phrases.js";
export { findDefinitionAt, mergeRanges } from "./ranges.js";
export { splitShell } from "./shell.js";
export { markInlineTests } from "./source/inline-tests.js";
export { composeAccents, foldSpelling, isAscii } from "./spelling.js";
export { capitalize, collectStems, foldCase, stemWord } from "./stems.js";
export { tally } from "./tally.js";
export { BYTES_PER_TOKEN } from "./token-size.js";
export { lineOfTomlKey } from "./toml.js";
export { uniqueBy } from "./unique-by.js";
