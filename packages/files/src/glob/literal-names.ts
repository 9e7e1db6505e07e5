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
  return glob.replace(SPECIAL_PARTS, (part, offset: number) => {
    if (part.length === 1) return `\\${part}`;
    if (part.startsWith("\\") || POSIX_CLASS.test(part)) return part;
    if (!part.startsWith("[")) return rewriteParentheses(part);
    return rewriteBrackets(part, readNameAt(glob, offset).includes("*"));
  });
}

/** The part of a glob between the slashes around `offset`. */
function readNameAt(glob: string, offset: number): string {
  const end = glob.indexOf("/", offset);
  return glob.slice(glob.lastIndexOf("/", offset) + 1, end === -1 ? undefined : end);
}

function rewriteBrackets(part: string, isBesideWildcard: boolean): string {
  const inner = part.slice(1, -1);
  if (/^[!^]./.test(inner)) return `[^${inner.slice(1)}]`;
  if (!isCharacterSet(inner, isBesideWildcard)) return escapeDots(part.replace(/[[\]()+|"]/g, "\\$&"));
  // It may still be a name, such as `[a]` or Remix's `[.]`.
  return `@(${part}|\\[${inner}\\])`;
}

/** `[a-z_]`, `[jt]`, `[abc]` and `*.[hcm]` are sets of characters. `[id]`, `[slug]` and `[user-id]` are names. */
function isCharacterSet(inner: string, isBesideWildcard: boolean): boolean {
  if (!/^[\w.-]+$/.test(inner) || inner === "id" || inner.includes("..")) return false;
  if (isBesideWildcard) return !hasBackwardRange(inner);
  const singles = inner.replace(/[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/g, "");
  if (singles !== inner) return !/[a-z]/i.test(singles);
  const isInOrder = [...inner].sort().join("") === inner;
  return inner.length <= 2 || isInOrder || !/[a-z]{2}/i.test(inner);
}

function hasBackwardRange(inner: string): boolean {
  return [...inner.matchAll(/(.)-(.)/g)].some(([, first = "", last = ""]) => first > last);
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
