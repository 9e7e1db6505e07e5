import { matchAny } from "@gromit/text/internal";

/** Such as `self.assertEqual(`. */
const CALL_START = /[A-Za-z_]\w*(?:\.\w+)+\(/y;
const PLAIN_STRING = /(?<![ftFT"']|[ftFT][rR])(?:"[^"\\\n]*"|'[^'\\\n]*')(?!["'])/;
/** Any other string, a comment, what declares or narrows a name, or a bracket that was left open. */
const NEEDS_TOKENIZER = /["'#\\]|:=|isinstance|\n[ \t]*(?:def|class|import|async) /;
const MARK = matchAny([/[()[\]{}]/, PLAIN_STRING, NEEDS_TOKENIZER], "g");
const OPENERS = "([{";
const CLOSERS = ")]}";

/**
 * Where a statement ends, if it is only the call of a method, and so declares nothing. Most lines of a test are such.
 * Undefined for any other, and whenever it isn't plain to see.
 */
export function findEndOfCall(text: string, start: number): number | undefined {
  CALL_START.lastIndex = start;
  if (!CALL_START.test(text)) return undefined;
  MARK.lastIndex = CALL_START.lastIndex;
  let depth = 1;
  for (let match = MARK.exec(text); match; match = MARK.exec(text)) {
    const [mark] = match;
    const isString = mark.length > 1 && (mark[0] === '"' || mark[0] === "'");
    if (isString) continue;
    if (OPENERS.includes(mark)) depth++;
    else if (!CLOSERS.includes(mark)) return undefined;
    else if (--depth === 0) return (text[MARK.lastIndex] ?? "\n") === "\n" ? MARK.lastIndex : undefined;
  }
  return undefined;
}
