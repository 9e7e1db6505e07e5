import type { Value } from "./read-value.js";

const QUOTE_OR_LINE_END = /\\[^\r\n]|["'`\n]/g;
const ESCAPE = /\\./g;
/** In "don't" and "users'" an apostrophe follows a word, which a prefix such as `f` or `rb` is not. */
const ENDS_IN_WORD = /[a-z]{3}$|(?:^|[^a-z])(?:I|[Ii]t|[Ww]e|[Hh]e)$/;

/** Knows where a text's strings are. Each line is read by itself, so that a misreading can't spread. */
export interface StringMap {
  isInString(position: number): boolean;
  /** In `ask("Password: ") or ask("Again")`, what seems to be a value is the code between two strings. */
  liesBetweenStrings(value: Value): boolean;
}

export function mapStrings(text: string): StringMap {
  // Few texts are ever asked about.
  let quotes: Uint8Array | undefined;
  function findOpenQuote(position: number): string | undefined {
    quotes ??= markOpenQuotes(text);
    const code = quotes[position];
    return code ? String.fromCharCode(code) : undefined;
  }

  return {
    isInString: (position) => findOpenQuote(position) !== undefined,
    liesBetweenStrings({ quoteAt, end }) {
      const enclosingQuote = quoteAt === undefined ? undefined : findOpenQuote(quoteAt);
      if (enclosingQuote === undefined) return false;
      return text.slice(quoteAt, end).replace(ESCAPE, "").includes(enclosingQuote);
    },
  };
}

/** A string's closing quote counts as within it, and its opening quote doesn't. */
function markOpenQuotes(text: string): Uint8Array {
  const quotes = new Uint8Array(text.length);
  let open: { quote: string; start: number } | undefined;
  for (const { 0: mark, index } of text.matchAll(QUOTE_OR_LINE_END)) {
    if (mark === "\n") open = undefined;
    else if (mark === open?.quote) {
      quotes.fill(mark.charCodeAt(0), open.start, index + 1);
      open = undefined;
    } else if (!open && opensString(text, mark, index)) open = { quote: mark, start: index + 1 };
  }
  return quotes;
}

function opensString(text: string, mark: string, index: number): boolean {
  if (mark !== "'") return mark.length === 1;
  return !ENDS_IN_WORD.test(text.slice(Math.max(0, index - 3), index));
}
