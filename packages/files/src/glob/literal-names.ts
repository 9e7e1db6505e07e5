// Web frameworks put glob syntax in the names of files: `(shop)`, `[id]`, `[[...slug]]`, `+page@(app).svelte`.
// This tells such names from the patterns that they resemble.

const ESCAPED = /\\./;
const POSIX_CLASS = /\[\[:[a-z]+:\]\]/;
const BRACKETS = /\[\[[^[\]/]*\]\]|\[[^[\]/]*\]/;
const PARENTHESES = /[@?!+*]?\([^()]*\)/;
/** picomatch would pass these to its regular expression, or drop them. */
const STRAY = /[()[\]+|"]/;
const SPECIAL_PARTS = new RegExp(
  [ESCAPED, POSIX_CLASS, BRACKETS, PARENTHESES, STRAY].map(({ source }) => source).join("|"),
  "g",
);

/** The form of a group with alternatives. None repeats, since that can take exponential time. */
const GROUP_PREFIXES: Readonly<Record<string, string>> = { "?": "?", "!": "!", "*": "*@" };

/** Escapes the parts of a glob that are meant as they are written. */
export function escapeLiteralNames(glob: string): string {
  return glob.replace(SPECIAL_PARTS, (part) => {
    if (part.length === 1) return `\\${part}`;
    if (part.startsWith("\\") || POSIX_CLASS.test(part)) return part;
    return part.startsWith("[") ? rewriteBrackets(part) : rewriteParentheses(part);
  });
}

function rewriteBrackets(part: string): string {
  const inner = part.slice(1, -1);
  if (/^[!^]./.test(inner)) return `[^${inner.slice(1)}]`;
  if (!isCharacterSet(inner)) return escapeDots(part.replace(/[[\]()+|"]/g, "\\$&"));
  // It may still be a name, such as `[a]` or Remix's `[.]`.
  return `@(${part}|\\[${inner}\\])`;
}

/** `[a-z_]`, `[jt]` and `[abc]` are sets of characters. `[id]`, `[slug]` and `[user-id]` are names. */
function isCharacterSet(inner: string): boolean {
  if (!/^[\w.-]+$/.test(inner) || inner === "id" || inner.includes("..")) return false;
  const singles = inner.replace(/[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/g, "");
  if (singles !== inner) return !/[a-z]/i.test(singles);
  const isInOrder = [...inner].sort().join("") === inner;
  return inner.length <= 2 || isInOrder || !/[a-z]{2}/i.test(inner);
}

function rewriteParentheses(part: string): string {
  const open = part.indexOf("(");
  const prefix = part.slice(0, open);
  const alternatives = part.slice(open + 1, -1).split("|");
  const inner = alternatives.map(escapeLiteralNames).join("|");
  const isPattern = alternatives.length > 1 || prefix === "?" || prefix === "!";
  if (isPattern) return `${GROUP_PREFIXES[prefix] ?? "@"}(${inner})`;
  const literal = `${escapeLiteralNames(prefix)}\\(${escapeDots(inner)}\\)`;
  // `+(test).js` is a pattern, and `+page@(app).svelte` a name.
  return prefix === "+" || prefix === "@" ? `@(${inner}|${literal})` : literal;
}

/** Between braces, picomatch reads two dots as a range, even after a backslash. */
function escapeDots(text: string): string {
  return text.replaceAll("..", "[.][.]");
}
