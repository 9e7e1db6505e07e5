import { findEndOfSimpleStatement } from "./simple-statements.js";

export interface Token {
  /** An `end` closes a statement, an `fstring` is a string with code in it, and `skipped` is a whole definition or statement. */
  readonly kind: "name" | "number" | "string" | "fstring" | "symbol" | "end" | "skipped";
  /** For a string, what is between its quotes. */
  readonly text: string;
  readonly line: number;
  /** For the first token of a line, its column. Otherwise -1. */
  readonly indent: number;
  /** For an opening bracket, the place of the first `for` directly inside it. Otherwise -1. */
  firstFor: number;
}

const [TAB, LINE_FEED, FORM_FEED, SPACE, QUOTE, HASH, APOSTROPHE, BACKSLASH] = [
  9, 10, 12, 32, 34, 35, 39, 92,
];
const LONG_SYMBOL = /(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>!=:])=|\*\*|\/\/|<<|>>|->|\.\.\./y;
const OPENING_BRACE = 123;
const INTERPOLATION = /\{(?:[^{}"'\n]|"[^{}"\n]*"|'[^{}'\n]*')*\}/y;
const STRING_PREFIX = /^[bfrtu]{1,2}$/i;
/** These can't be inside brackets, so a bracket that was left open spoils nothing from here on. */
const STATEMENT = /(?:(?:async +)?def|class|import) /y;

const isDigit = (code: number) => code >= 48 && code <= 57;
const isLetter = (code: number) => (code | 32) >= 97 && (code | 32) <= 122;
export const isInName = (code: number) => isLetter(code) || code === 95 || isDigit(code) || code >= 0xaa;

interface Skipping {
  /** The last line of a definition that starts on a line, if that is to be skipped. */
  findEnd?(line: number): number | undefined;
  /** Whether to skip a simple statement. */
  skipsStatement?(statement: string): boolean;
}

/**
 * Splits Python into tokens. It reads characters one by one, which is several times as fast as a grammar.
 * It can skip what needn't be read yet.
 */
export function tokenize(text: string, firstLine = 1, { findEnd, skipsStatement }: Skipping = {}): Token[] {
  const tokens: Token[] = [];
  const openBrackets: Token[] = [];
  let line = firstLine;
  let lineStart = 0;
  let startsStatement = true;
  let at = 0;

  function add(kind: Token["kind"], content: string, start: number): Token {
    const token = {
      kind,
      text: content,
      line,
      indent: startsStatement ? start - lineStart : -1,
      firstFor: -1,
    };
    tokens.push(token);
    startsStatement = kind === "end";
    return token;
  }

  /** From the start of its first line to the end of its last. */
  function skipDefinition(): void {
    const lastLine = startsStatement ? findEnd?.(line) : undefined;
    if (lastLine === undefined) return;
    let end = findLineEnd(text, at);
    for (let skipped = line; skipped < lastLine && end < text.length; skipped++)
      end = findLineEnd(text, end + 1);
    add("skipped", text.slice(lineStart, end), at);
    [at, line] = [end, lastLine];
  }

  function skipStatement(): void {
    const end = startsStatement && skipsStatement ? findEndOfSimpleStatement(text, at) : undefined;
    const statement = end === undefined ? undefined : text.slice(at, end);
    if (statement === undefined || !skipsStatement?.(statement)) return;
    add("skipped", statement, at);
    for (let feed = statement.indexOf("\n"); feed !== -1; feed = statement.indexOf("\n", feed + 1)) line++;
    at += statement.length;
  }

  function readLineEnd(): void {
    lineStart = ++at;
    while (text.charCodeAt(at) === SPACE || text.charCodeAt(at) === TAB) at++;
    STATEMENT.lastIndex = at;
    if (openBrackets.length > 0 && STATEMENT.test(text)) openBrackets.length = 0;
    if (openBrackets.length === 0 && !startsStatement) add("end", "", at);
    line++;
    skipDefinition();
    skipStatement();
  }

  function readString(start: number, prefix: string): void {
    const quote = text.charAt(at);
    const closer = text.startsWith(quote.repeat(3), at) ? quote.repeat(3) : quote;
    const contentStart = at + closer.length;
    const hasCode = /[ft]/i.test(prefix);
    let lineFeeds = 0;
    for (at = contentStart; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === BACKSLASH) lineFeeds += Number(text.charCodeAt(++at) === LINE_FEED);
      else if (code === OPENING_BRACE && hasCode) at = skipInterpolation(text, at);
      else if (code === LINE_FEED && closer === quote) break;
      else if (code === LINE_FEED) lineFeeds++;
      else if ((code === QUOTE || code === APOSTROPHE) && text.startsWith(closer, at)) break;
    }
    add(hasCode ? "fstring" : "string", text.slice(contentStart, at), start);
    if (text.startsWith(closer, at)) at += closer.length;
    line += lineFeeds;
  }

  function readWord(): void {
    const start = at;
    while (isInName(text.charCodeAt(at))) at++;
    const word = text.slice(start, at);
    const next = text.charCodeAt(at);
    if ((next === QUOTE || next === APOSTROPHE) && STRING_PREFIX.test(word)) {
      readString(start, word);
      return;
    }

    const bracket = word === "for" ? openBrackets.at(-1) : undefined;
    if (bracket?.firstFor === -1) bracket.firstFor = tokens.length;
    add(isDigit(text.charCodeAt(start)) ? "number" : "name", word, start);
  }

  function readSymbol(): void {
    const start = at;
    const first = text.charAt(at);
    const isOpening = first === "(" || first === "[" || first === "{";
    const isClosing = first === ")" || first === "]" || first === "}";
    LONG_SYMBOL.lastIndex = at;
    const isLong = !isOpening && !isClosing && first !== "," && LONG_SYMBOL.test(text);
    at = isLong ? LONG_SYMBOL.lastIndex : at + 1;
    const token = add("symbol", isLong ? text.slice(start, at) : first, start);
    if (isOpening) openBrackets.push(token);
    else if (isClosing) openBrackets.pop();
  }

  skipDefinition();
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code === SPACE || code === TAB || code === FORM_FEED) at++;
    else if (isInName(code)) readWord();
    else if (code === LINE_FEED) readLineEnd();
    else if (code === QUOTE || code === APOSTROPHE) readString(at, "");
    else if (code === HASH) at = findLineEnd(text, at);
    else if (code === BACKSLASH && text.charCodeAt(at + 1) === LINE_FEED) [at, line] = [at + 2, line + 1];
    else readSymbol();
  }
  if (!startsStatement) add("end", "", at);
  return tokens;
}

/** Code between braces may have the quotes of the string around it. Gives the place of the last character to skip. */
function skipInterpolation(text: string, start: number): number {
  if (text.charCodeAt(start + 1) === OPENING_BRACE) return start + 1;
  INTERPOLATION.lastIndex = start;
  return INTERPOLATION.test(text) ? INTERPOLATION.lastIndex - 1 : start;
}

function findLineEnd(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end === -1 ? text.length : end;
}

/** The code between the braces of an f-string, each piece with how many lines down it starts. */
export function listInterpolations(content: string): { code: string; linesDown: number }[] {
  const found: { code: string; linesDown: number }[] = [];
  let linesDown = 0;
  let start = { at: 0, linesDown: 0 };
  let depth = 0;
  for (let at = 0; at < content.length; at++) {
    const character = content[at];
    if (character === "\n") linesDown++;
    else if (character === "{" && depth === 0 && content[at + 1] === "{") at++;
    else if (character === "{" && depth++ === 0) start = { at: at + 1, linesDown };
    else if (character === "}" && depth > 0 && --depth === 0)
      found.push({ code: content.slice(start.at, at), linesDown: start.linesDown });
  }
  return found;
}
