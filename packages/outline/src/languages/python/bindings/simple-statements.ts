import { matchAny } from "@gromit/text/internal";

const KEYWORDS = "async case class def elif else except finally for if match return try type while with";
/** A name, but none that opens a block or bears on the function around it. */
const START = new RegExp(String.raw`(?!(?:${KEYWORDS.replaceAll(" ", "|")})\b)[A-Za-z_]`, "y");
const PLAIN_STRING = /(?<![ftFT"']|[ftFT][rR])(?:"[^"\\\n]*"|'[^'\\\n]*')(?!["'])/;
/** Any other string, a comment, and what declares or gives a value from inside an expression. */
const NEEDS_TOKENIZER = /["'#\\]|:=|yield/;
const OUTSIDE_BRACKETS = matchAny([PLAIN_STRING, NEEDS_TOKENIZER, /[()[\]{}=:;*\n]|$/], "g");
/** One of these keywords shows that a bracket was left open. */
const INSIDE_BRACKETS = matchAny(
  [PLAIN_STRING, NEEDS_TOKENIZER, /[()[\]{}]|\n[ \t]*(?:def|class|import|async) /],
  "g",
);
const FIELD = /\b(?:self|cls)\./;

/**
 * Where a statement ends, if it bears on nothing but the names that are written in it, in its own scope.
 * Undefined for any other, and whenever that isn't plain to see.
 */
export function findEndOfSimpleStatement(text: string, start: number): number | undefined {
  START.lastIndex = start;
  if (!START.test(text)) return undefined;
  let depth = 0;
  let targetsEnd = start;
  for (let at = start; ; ) {
    const marks = depth === 0 ? OUTSIDE_BRACKETS : INSIDE_BRACKETS;
    marks.lastIndex = at;
    const mark = marks.exec(text)?.[0];
    at = marks.lastIndex;
    if (mark === undefined) return undefined;
    if (mark === "\n" || mark === "")
      return FIELD.test(text.slice(start, targetsEnd)) ? undefined : at - mark.length;
    if (mark === "(" || mark === "[" || mark === "{") depth++;
    else if (depth > 0 && (mark === ")" || mark === "]" || mark === "}")) depth--;
    else if (mark === "=" || mark === ":") targetsEnd = at;
    else if (!isString(mark)) return undefined;
  }
}

const isString = (mark: string) => mark.length > 1 && (mark[0] === '"' || mark[0] === "'");
