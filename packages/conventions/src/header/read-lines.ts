export type Value = string | readonly string[];
/** Keys as they are written. One with no value has an empty string. */
export type Header = ReadonlyMap<string, Value>;

const KEY = /^["']?([\w-]+)["']?[ \t]*:(.*)$/;
const ITEM = /^[ \t]*-(?:[ \t]+(.*))?$/s;

/** Reads a header that need not be YAML. Most of Cursor's aren't. */
export function readLines(source: string): Header {
  const written = new Map<string, { text: string; items: string[] }>();
  let last = { text: "", items: [] as string[] };
  for (const line of source.split("\n")) {
    const [, key, text = ""] = KEY.exec(line) ?? [];
    if (key) {
      last = { text: withoutComment(text), items: [] };
      written.set(key, last);
    } else if (ITEM.test(line)) last.items.push(unquoted(withoutComment(ITEM.exec(line)?.[1] ?? "")));
    else last.text = `${last.text} ${withoutComment(line)}`.trim();
  }
  return new Map(
    [...written].map(([key, { text, items }]) => [key, items.length > 0 ? items : toValue(text)]),
  );
}

function toValue(text: string): Value {
  // `[a-z]*.[ch]` is a glob.
  const inner = /^\[(.*)\]$/.exec(text)?.[1];
  if (inner !== undefined && !/^[^"'[]*\]/.test(inner)) return splitList(inner, ",");
  return /^(?:null|~|[|>][+-]?)$/.test(text) ? "" : unquoted(text.replace(/^[|>][+-]? /, ""));
}

/** Splits only outside quotes, braces, brackets and parentheses. */
export function splitList(text: string, separators: string): string[] {
  const items = [""];
  let [depth, quote] = [0, ""];
  for (const character of text) {
    if (quote) quote = character === quote ? "" : quote;
    else if (/["']/.test(character) && items.at(-1)?.trim() === "") quote = character;
    else if ("{[(".includes(character)) depth++;
    else if ("}])".includes(character)) depth = Math.max(0, depth - 1);
    if (!quote && depth === 0 && separators.includes(character)) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => unquoted(item.trim())).filter((item) => item !== "");
}

/** Word processors turn quotes into curly ones. */
function unquoted(text: string): string {
  return /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’)$/.exec(text)?.slice(1).join("") ?? text;
}

function withoutComment(text: string): string {
  return text
    .replace(/(?<=^|[\s,[])(?:"[^"]*"|'[^']*')|(?<=^|\s)#.*/g, (found) => (found[0] === "#" ? "" : found))
    .trim();
}
