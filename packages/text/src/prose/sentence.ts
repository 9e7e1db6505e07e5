import { abbreviate } from "../cut.js";

const MAX_LENGTH = 180;

/** The markup of Markdown, reStructuredText, Javadoc, KDoc, rustdoc and XML comments, and what it reads as. */
const MARKUP: readonly (readonly [RegExp, string])[] = [
  [/`\\ ?(?=\w)/g, "`"],
  [/:[\w:]{1,40}:`([^`<]+?) ?<[^`>]*>`/g, "$1"],
  [/:(?:term|ref|doc):`([^`]+)`/g, "$1"],
  [/:[\w:]{1,40}:`(?=[^`]+`)(?:~[\w.]*\.|[.!~])?([^`]+)`/g, "`$1`"],
  [/`([^`<]+?) ?(?:<[^`>]*>)?`__?(?!\w)/g, "$1"],
  [/``([^`]+)``/g, "`$1`"],
  [/\{@(?:link|linkplain|code|literal|see) #?([^}]{1,300})\}/g, "`$1`"],
  [/<(?:see|seealso|paramref|typeparamref)\s+\w+="(?:\w:)?([^"{]+)(?:\{[^"]*)?"\s*\/>/g, "`$1`"],
  [/<\/?(?:c|code|tt)>/g, "`"],
  [/<\/?(?:a|b|i|p|em|strong|br|para|see|summary)\b[^<>]*>/g, ""],
  [/(?<![\w`\]])\[([^\]]{1,300})\](?:\([^)]{0,1000}\)|\[[^\]]{0,300}\])?/g, "$1"],
  [/\*\*([^*]+)\*\*/g, "$1"],
  [/ <?https?:\/\/\S*?(?=\.?(?: |$))/g, ""],
];
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|cf|a\.k\.a))(?<=\S)[.!?](?= +[^a-z]|$)|(?<=[a-z]{5})\. /;

export function withoutMarkup(text: string): string {
  const line = text.slice(0, 2000).replace(/\s+/g, " ");
  return MARKUP.reduce((plain, [pattern, reading]) => plain.replace(pattern, reading), line).trim();
}

/** The first sentence of a paragraph, as plain text on one line. */
export function firstSentence(paragraph: string): string {
  const plain = withoutMarkup(paragraph);
  const end = SENTENCE_END.exec(plain)?.index;
  const sentence = end === undefined ? plain.replace(/(?<!:):+$/, "") : plain.slice(0, end + 1);
  if (sentence.length <= MAX_LENGTH) return sentence;
  return abbreviate(sentence, MAX_LENGTH).replace(/,? \S*…$/, "…");
}
