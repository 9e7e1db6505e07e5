import { splitIntoWords } from "../terms/terms.js";
import { type Frame, sliceBefore } from "./frames.js";

export const NAME = /[A-Za-z_\u00c0-\u024f][\w\u00c0-\u024f]+/g;
const PATH = /([\w\u00c0-\ud7ff@./-]+)(?:#L(\d+))?/g;
/** Chinese, Japanese, Korean and Thai go on right after a file's extension, and so does a curly quote. */
const EXTENSION_BEFORE_TEXT = /\.[A-Za-z]\w{0,9}(?=[\u0e00-\u0e7f\u2000-\ud7ff])/g;
/** How a link writes a space and `$()+@[]`. */
const ENCODED_CHARACTER = /%(?:2[0489B]|40|5[BD])/gi;

const SURENESS = { code: 1, capitalised: 0.7, plain: 0.2 };

/** Every word, with how sure it is that it stands for a name in the code. */
export function countNames(text: string): Map<string, number> {
  const names = new Map<string, number>();
  for (const { 0: word, index } of text.matchAll(NAME)) {
    const before = text.slice(Math.max(0, index - 2), index);
    const after = text.slice(index + word.length, index + word.length + 2);
    const isCode = /_|.[A-Z]|\d/.test(word) || /[`.:@]$/.test(before) || /^(?:[`(]|\.\w|::)/.test(after);
    const isCapitalised = /^[A-Z]/.test(word) && /\w $/.test(before);
    const sureness = SURENESS[isCode ? "code" : isCapitalised ? "capitalised" : "plain"];
    names.set(word, Math.max(names.get(word) ?? 0, sureness));
  }
  return names;
}

/** Names of several parts, in backticks, or called. A path, a file's name and a `fix(scope):` are none. */
export function findCodeNames(text: string): string[] {
  const words = text
    .split(/\s+/)
    .filter((word) => !/[/\\]|\.[a-z]{1,4}\W{0,3}$/.test(word) || /^[A-Z]\w*\.\w+$/.test(word));
  const names = words.flatMap((word) => {
    const isMarked = /^`|\(\)|^[A-Z]\w*(?:\.|::|#)\w/.test(word);
    const isCompound = (name: string) => /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]/.test(name);
    return word.startsWith("--")
      ? []
      : (word.match(NAME) ?? []).filter((name) => isMarked || isCompound(name));
  });
  return [...new Set(names)];
}

export function findChains(text: string): string[][] {
  return [...new Set(text.match(/\b[A-Za-z_]\w{0,80}(?:(?:\.|::|#|->)[A-Za-z_]\w*)+/g))].map(splitIntoWords);
}

/** A link to a file's line, as a code host writes it, gives the line too. */
export function findPaths(text: string): Frame[] {
  const plain = text
    .replaceAll("\\ ", " ")
    .replaceAll("\\", "/")
    .replace(ENCODED_CHARACTER, decodeURIComponent)
    .replace(EXTENSION_BEFORE_TEXT, "$& ");
  return [...plain.matchAll(PATH)].flatMap(({ 1: written = "", 2: line = 0, index }) => {
    if (!/[./]/.test(written.replace(/\.$/, ""))) return [];
    const path = written.replace(/^\.\/|\.$/g, "");
    return [{ path, line: Number(line), before: written.startsWith("./") ? "" : sliceBefore(plain, index) }];
  });
}
