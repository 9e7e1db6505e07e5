// Controls other than tab and line feed, Unicode's line breaks, and the overrides that reorder text.
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]|\p{Cs}/gu;

/** Spells out the characters that a terminal would obey instead of showing. */
export function printable(text: string): string {
  // Most text is plain ASCII, and the pattern's Unicode classes are slow.
  if (!/[^\t\n -~]/.test(text)) return text;
  return text.replace(UNPRINTABLE, escapeUnit);
}

/** For JSON or JavaScript. Node decodes ASCII several times as fast, and keeps it in half the memory. */
export function escapeToAscii(text: string): string {
  return text.replace(/[^\0-\x7f]/g, escapeUnit);
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Printable text with its line feeds spelled out too. */
export function printableLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}

/** A Markdown code block that nothing in `text` can close. */
export function fence(text: string, language = ""): string {
  const ticks = "`".repeat(Math.max(3, longestTickRun(text) + 1));
  return `${ticks}${language.replace(/[^\w#+-]/g, "")}\n${printable(text)}\n${ticks}`;
}

/** A Markdown code span, on one line, that nothing in `text` can close. */
export function inlineCode(text: string): string {
  const ticks = "`".repeat(longestTickRun(text) + 1);
  const padding = ticks.length > 1 ? " " : "";
  return `${ticks}${padding}${printableLine(text)}${padding}${ticks}`;
}

/** Prose on one line, which can't open a Markdown block or an HTML element. */
export function inlineText(text: string): string {
  return printable(text.replace(/\s+/g, " ").trim())
    .replace(/^(?:#|>|```|~~~|[-+*=_](?=[-+*=_ ]|$))/, "\\$&")
    .replace(/^(\d+)([.)](?: |$))/, "$1\\$2")
    .replace(/(?<!`)(`+)[^`]+\1(?!`)|<(?=[a-z/!?])/gi, (found) => (found === "<" ? "\\<" : found));
}

/** One word of a POSIX shell command. */
export function shellQuote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function longestTickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
