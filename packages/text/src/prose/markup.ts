import { matchAny, matchInOrder } from "../patterns.js";

const MAX_READ_LENGTH = 4000;

type Reading = readonly [markup: RegExp, plain: string];

const XML_REFERENCE = matchInOrder(
  [/<(?:see|seealso|paramref|typeparamref)\s+\w+=/, /"(?:\w:)?([^"{]+)(?:\{[^"]*)?"\s*\/>/],
  "g",
);
/** How reStructuredText, Javadoc, Scaladoc and XML comments mark code and references. */
const CODE_MARKUP: readonly Reading[] = [
  [/`\\ ?(?=\w)/g, "`"],
  // MyST writes reStructuredText's roles in braces.
  [/(?<![`\w])\{([a-z:]{1,40})\}(?=`[^`\s])/g, ":$1:"],
  [/:[\w:]{1,40}:`([^`<]+?) ?<[^`>]*>`/g, "$1"],
  [/:(?:term|ref|doc):`([^`]+)`/g, "$1"],
  [/:[\w:]{1,40}:`(?=[^`]+`)(?:~[\w.]*\.|[.!~])?([^`]+)`/g, "`$1`"],
  [/`([^`<]+?) ?(?:<[^`>]*>)?`__?(?!\w)/g, "$1"],
  [/``([^`]+)``/g, "`$1`"],
  [/\{@(?:link|linkplain|code|literal|see) #?([^}]{1,300})\}/g, "`$1`"],
  [/\[\[([\w.#]{1,100})\]\]/g, "`$1`"],
  [XML_REFERENCE, "`$1`"],
  [/<\/?(?:c|code|tt|kbd)>/g, "`"],
];

const LINK_TARGET = /(?:\((?:[^()]|\([^()]{0,200}\)){0,1000}\)|\[[^\]]{0,300}\])?/;
const HTML_TAG = matchAny([
  /<\/?(?:a|b|i|u|em|strong|span|sub|sup|small|font|para|see)\b[^<>]*>/,
  /<\/?(?:p|div|center|h[1-6]|details|summary|blockquote|ul|li)\b[^<>]*>/,
  /<\/?(?:img|image|picture|source|video|table|tbody|tr|td)\b[^<>]*>/,
]);
/** Markup that means nothing inside code. Each reads as its first group, or as nothing. */
const TEXT_MARKUP = [
  matchInOrder([/!\[[^\]]{0,300}\]/, LINK_TARGET]),
  HTML_TAG,
  // The mark of a footnote.
  /(?<=\S)\[\^\w{1,30}\]/,
  matchInOrder([/(?<![\w`\]])\[([^\]]{0,300})\]/, LINK_TARGET]),
  /\*\*((?:[^*]|\*(?!\*)){1,500})\*\*/,
  /(?<!\w)__(?![a-z]+__)([^_]{1,500})__(?!\w)/,
  /(?<![\w*])\*(?=\w)([^*]{1,500})(?<! )\*(?!\w)/,
  /(?<![\w/])_(?=[^\s_])([^_]{1,500})_(?![\w/])/,
  // A reference in reStructuredText, an emoji by its name, and an escape.
  /(?<=\b[A-Z][A-Za-z]{1,30})_(?=[ .,]|$)|(?<!\S):[a-z_]{3,30}:(?!\S)|\\(?=[*_#])/,
].map((markup) => matchAny([/`[^`]+`/, markup], "g"));

const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  nbsp: " ",
  mdash: "—",
  ndash: "–",
  middot: "·",
};
const ADDRESS = /(?:^| )<?https?:\/\/\S*?(?=\.?(?: |$))/g;

/** A paragraph on one line, with only its code still marked. */
export function toPlainText(text: string): string {
  const line = text
    .slice(0, MAX_READ_LENGTH)
    .replace(/<br ?\/?>|\\\n/g, " ")
    .replace(/\s+/g, " ");
  const withCode = CODE_MARKUP.reduce((plain, [markup, reading]) => plain.replace(markup, reading), line);
  return TEXT_MARKUP.reduce((plain, markup) => plain.replace(markup, readTextMarkup), withCode)
    .replace(/&([a-z]{2,6});/g, (entity, name) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity)
    .replace(/ {2,}/g, " ")
    .trim();
}

/** As `toPlainText`, and without web addresses. */
export function withoutMarkup(text: string): string {
  return toPlainText(text).replace(ADDRESS, "").trimStart();
}

function readTextMarkup(found: string, inner: unknown): string {
  if (found.startsWith("`")) return found;
  // Where the pattern has no group, this argument is the match's offset.
  return typeof inner === "string" ? inner : "";
}
