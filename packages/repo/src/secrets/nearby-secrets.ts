import type { SecretName } from "./names.js";
import { findSpans, type Span } from "./span.js";
import { LOOKS, looksAtLeast } from "./values.js";

const LONG_STRING = /["'`]([^\s"'`\\]{16,500})(?=\\?["'`])/g;
/** The string is given to another name, as in `id: "…"`. */
const OTHER_NAME = /\w\\?["']?(?::| ?=>?) ?\\?["'`]$/;
const NEUTRAL_NAME = /(?:value|default|content)\w{0,5}["']? ?[:=] ?\\?["'`]$/i;
const LABEL_LENGTH = 20;
/** How far from a name, on its line, a string may be. */
const REACH = 200;
/** These are too common to cast suspicion on their whole line. */
const VAGUE_NAME = /(?:^|\.)(?:keys?|pass)$|(?<!basic_?)auth[_\d]?$/i;

/**
 * Random strings on the line of a name that tells of a secret. This covers the many ways to write a
 * value that no binding knows: `API_KEYS = ["…", "…"]`, `setValue("…", forHeader: "X-API-Key")`.
 */
export function findNearbySecrets(text: string, names: readonly SecretName[]): Span[] {
  const secrets: Span[] = [];
  let searchedUpTo = 0;
  for (const name of names) {
    if (name.start < searchedUpTo || VAGUE_NAME.test(name.text)) continue;
    const { start, end } = findSurroundings(text, name);
    const strings = findSpans(LONG_STRING, text.slice(start, end), start);
    secrets.push(
      ...strings.filter((string) => !contains(string, name) && isUnclaimedRandomString(text, string)),
    );
    searchedUpTo = Math.min(end, name.end + REACH / 2);
  }
  return secrets;
}

function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function findSurroundings(text: string, name: Span): Span {
  const before = text.slice(Math.max(0, name.start - REACH), name.start);
  const after = text.slice(name.end, name.end + REACH);
  const lineEnd = after.indexOf("\n");
  return {
    start: name.start - before.length + before.lastIndexOf("\n") + 1,
    end: name.end + (lineEnd < 0 ? after.length : lineEnd),
  };
}

function isUnclaimedRandomString(text: string, { start, end }: Span): boolean {
  const label = text.slice(Math.max(0, start - LABEL_LENGTH), start);
  if (OTHER_NAME.test(label) && !NEUTRAL_NAME.test(label)) return false;
  const value = text.slice(start, end);
  // With brackets or commas, it is more likely the code between two strings.
  return /^[\w+/.:~-]+={0,2}$/.test(value) && looksAtLeast(LOOKS.random, value);
}
