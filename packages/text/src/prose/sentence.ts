import { abbreviate } from "../cut.js";
import { matchAny, matchInOrder } from "../patterns.js";
import { withoutMarkup } from "./markup.js";

const MAX_LENGTH = 180;

const NOT_ABBREVIATED = /(?<!\b(?:e\.g|i\.e|etc|vs|cf|a\.k\.a|Inc|[A-Z])|\.)/;
const SENTENCE_END = matchAny([
  matchInOrder([NOT_ABBREVIATED, /(?<=\S)[.!?]["”)]?(?= +[^a-z]|$)/]),
  /(?<=[a-z]{5})\.(?= )/,
  /[。！？]/,
]);
const CODE_OR_SENTENCE_END = matchAny([/`[^`]+`/, SENTENCE_END], "g");

/** The sentences of plain text on one line. None ends inside a span of code. */
export function splitSentences(plain: string): string[] {
  const ends = [...plain.matchAll(CODE_OR_SENTENCE_END)]
    .filter(([found]) => !found.startsWith("`"))
    .map(({ 0: found, index }) => index + found.length);
  return [...ends, plain.length]
    .map((end, at) => plain.slice(ends[at - 1] ?? 0, end).trim())
    .filter((sentence) => sentence !== "");
}

/** The first sentence of a paragraph, as plain text on one line. */
export function firstSentence(paragraph: string): string {
  const [sentence = ""] = splitSentences(withoutMarkup(paragraph));
  return cutAtWord(sentence.replace(/(?<!:):+$/, ""), MAX_LENGTH);
}

/** Ends in an ellipsis if it was cut, and leaves no span of code open. */
export function cutAtWord(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const cut = abbreviate(text, maxLength).replace(/[,;]? \S{0,80}…$/, "…");
  const isInCode = cut.split("`").length % 2 === 0;
  return isInCode ? `${cut.slice(0, cut.lastIndexOf("`")).trimEnd()}…` : cut;
}
