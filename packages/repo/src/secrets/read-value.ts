import { matchFrom, type Span } from "./span.js";

/** What may stand where a value is expected. */
export type ValueForm =
  /** A string in quotes. */
  | "string"
  /** A string, or text up to the next space. */
  | "word"
  /** A string, or the rest of the line. */
  | "line"
  /** A value in a URL's query. */
  | "parameter"
  /** The part of a URL before its `@`. */
  | "userinfo"
  /** The text of an XML element. */
  | "element"
  /** YAML's indented lines. */
  | "block";

const MAY_BE_QUOTED: readonly ValueForm[] = ["string", "word", "line"];

export interface Value extends Span {
  /** Where its opening quote is, if it has one. */
  readonly quoteAt?: number;
  /** Past its closing quote. */
  readonly next: number;
}

/** As in `b"…"`, `r#"…"#`, `@"…"` and `N'…'`. */
const STRING_PREFIX = /(?:[bfru]{1,2}#?|u8|[ELN@$])(?=["'])/y;

/** How a string opens, what it holds and how it closes. The first row that opens decides. */
const STRINGS: readonly (readonly [open: string, content: RegExp, close: string])[] = [
  ['"""', /[^"]{1,8000}/y, '"""'],
  ["'''", /[^']{1,8000}/y, "'''"],
  // A string within a string, as in a notebook.
  ['\\"', /[^"\\\r\n]{1,8000}/y, '\\"'],
  ['"\\"', /[^"\\\r\n]{1,8000}/y, '\\""'],
  ['"', /(?:[^"\\\r\n]|\\.){1,8000}/y, '"'],
  ["'", /(?:[^'\\\r\n]|\\.|''){1,8000}/y, "'"],
  ["`", /[^`\r\n]{1,8000}/y, "`"],
  ['R"(', /[^"\r\n]{1,500}(?=\)")/y, ')"'],
  ["&quot;", /[^&\r\n]{1,500}/y, "&quot;"],
  ["[[", /[^[\]\s"']{1,500}/y, "]]"],
  ["q{", /[^{}\r\n]{1,500}/y, "}"],
  ["%q{", /[^{}\r\n]{1,500}/y, "}"],
  ["%(", /[^()\r\n]{1,500}(?=\)(?!s))/y, ")"],
  ["%q(", /[^()\r\n]{1,500}/y, ")"],
];

const UNQUOTED: Readonly<Record<Exclude<ValueForm, "string">, RegExp>> = {
  // Only a token goes on for longer, so a long run of names is not read again for each of them.
  word: /(?:[^\s"'`\\;,&<]|[,&](?![a-z_.-]{2,40}=|&)|<(?!\/|br)){1,120}[\w+/.-]{0,8000}={0,2}/y,
  parameter: /[^\s"'`\\;&#<)]{1,120}[\w+/.%-]{0,8000}={0,2}/y,
  userinfo: /[^\s/"'`]{1,200}(?=@[\w[${%])/y,
  line: /[^\s"'#](?:\S| (?!#)){0,4000}/y,
  element: /[^<>\r\n]{1,4000}(?=\s{0,100}<\/|\]\]>)/y,
  block: /( {1,100})\S.*(?:\r?\n\1.*){0,200}/y,
};

/** These end the sentence, or close the brackets, that a word stands in. */
const CLOSING_PUNCTUATION = ".,:)]}>";
const MOST_CLOSERS = 4;
const OPENERS: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{", ">": "<" };

/** The value that starts at `position`, without its quotes. */
export function readValue(text: string, position: number, form: ValueForm): Value | undefined {
  const quoted = MAY_BE_QUOTED.includes(form) ? readString(text, position) : undefined;
  if (quoted || form === "string") return quoted;

  const found = matchFrom(UNQUOTED[form], text, position)?.trimEnd() ?? "";
  let length = found.length;
  const isInSentence = form === "word" || form === "parameter";
  const shortest = Math.max(0, length - MOST_CLOSERS);
  while (isInSentence && length > shortest && isClosing(found, length - 1)) length--;
  return length > 0 ? { start: position, end: position + length, next: position + length } : undefined;
}

function isClosing(word: string, index: number): boolean {
  const character = word.charAt(index);
  const opener = OPENERS[character];
  return CLOSING_PUNCTUATION.includes(character) && !(opener && word.includes(opener));
}

function readString(text: string, position: number): Value | undefined {
  const quoteAt = position + (matchFrom(STRING_PREFIX, text, position)?.length ?? 0);
  const row = STRINGS.find(([open]) => text.startsWith(open, quoteAt));
  if (!row) return undefined;
  const [open, content, close] = row;
  const start = quoteAt + open.length;
  const end = start + (matchFrom(content, text, start)?.length ?? 0);
  return text.startsWith(close, end) ? { start, end, quoteAt, next: end + close.length } : undefined;
}
