import { matchAny } from "@gromit/text/internal";
import { isUnspaced } from "../terms/terms.js";
import { findStrings } from "./source-lines.js";

/** A word of a message, as the source has it. */
interface TemplateWord {
  readonly word: string;
  readonly start: number;
  readonly end: number;
  /** What parts it from the word before: only punctuation, a value that is put in, or the end of another string. */
  readonly after: "word" | "value" | "break";
  /** It follows as a word of a sentence does, and not as a part of `a.b` or `a/b`. */
  readonly isSpaced: boolean;
  /** It is the first word of a string or of a sentence. */
  readonly opens: boolean;
}

/** Words that a quote and a message have in the same order, with nothing between them but the message's values. */
export interface Overlap {
  readonly words: number;
  /** Where they are in the source. */
  readonly start: number;
  readonly end: number;
  readonly isWholeQuote: boolean;
  readonly isWholeSentence: boolean;
}

/** How formatting functions and template strings mark a value. */
const PLACEHOLDER = matchAny([
  /[$#]?\{[^{}]{0,80}(?:\}|$)/,
  /%(?:\(\w{1,40}\)|\[\d\]|\d\$)?[-+#.\d]{0,5}[a-zA-Z@]/,
  /\\\([^()]{0,80}\)|\$\w{1,40}|(?<= ):[a-z]\w{0,40}/,
]);
const WORD = /[\u0e00-\u0e7f\u3040-\ud7ff]|[\w\u00c0-\u0dff\u0e80-\u1fff]+/g;
const TOKEN = matchAny([new RegExp(`(?<value>${PLACEHOLDER.source})`), /(?<escape>\\[nrt])/, WORD], "g");
/** A value may be a path or a list. */
const MAX_WORDS_IN_VALUE = 16;
/** Chinese has about two characters to a word. */
const UNSPACED_WEIGHT = 0.5;

export function splitQuote(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** The words in the strings of some code. Strings that no comma parts are taken to be joined. */
export function readTemplate(code: string): TemplateWord[] {
  const words: TemplateWord[] = [];
  let stringEnd = 0;
  for (const { text, start } of findStrings(code)) {
    let after: TemplateWord["after"] = code.slice(stringEnd, start).includes(",") ? "break" : "value";
    let wordEnd: number | undefined;
    for (const { 0: word, index, groups } of text.matchAll(TOKEN)) {
      if (groups?.value && after === "word") after = "value";
      if (groups?.value || groups?.escape) continue;
      const gap = text.slice(wordEnd ?? index, index);
      const opens = wordEnd === undefined || /[.!?:;] |\\n/.test(gap);
      const isSpaced = gap.includes(" ") || isUnspaced(word);
      wordEnd = index + word.length;
      words.push({
        word: word.toLowerCase(),
        start: start + index,
        end: start + wordEnd,
        after,
        isSpaced,
        opens,
      });
      after = "word";
    }
    stringEnd = start + text.length;
  }
  return words;
}

export function listOverlaps(quote: readonly string[], template: readonly TemplateWord[]): Overlap[] {
  return template.flatMap(({ word }, first) =>
    quote.flatMap((quoted, from) =>
      quoted === word ? (followOverlap(quote, from, template, first) ?? []) : [],
    ),
  );
}

function followOverlap(
  quote: readonly string[],
  from: number,
  template: readonly TemplateWord[],
  first: number,
): Overlap | undefined {
  let [to, last] = [from, first];
  let hasNeighbours = false;
  for (let next = template[last + 1]; next && next.after !== "break"; next = template[last + 1]) {
    const reach = next.after === "value" ? MAX_WORDS_IN_VALUE : 0;
    const skipped = quote.slice(to + 1, to + 2 + reach).indexOf(next.word);
    if (skipped === -1) break;
    hasNeighbours ||= next.after === "word" && next.isSpaced;
    to += skipped + 1;
    last++;
  }
  if (!hasNeighbours) return undefined;
  const shared = template.slice(first, last + 1);
  return {
    words: shared.reduce((sum, { word }) => sum + (isUnspaced(word) ? UNSPACED_WEIGHT : 1), 0),
    start: template[first]?.start ?? 0,
    end: template[last]?.end ?? 0,
    isWholeQuote: from === 0 && to === quote.length - 1,
    isWholeSentence: template[first]?.opens === true && template[last + 1]?.opens !== false,
  };
}
