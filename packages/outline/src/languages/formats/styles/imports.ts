import {
  findMatches,
  matchReferences,
  type Source,
  type TemplateReference,
} from "@gromit/text/internal/source";

/** `@import` takes a list. Less puts options before it, and the indented syntax needs no quotes. */
const IMPORT = /@import\b\s*(?:\([\w, ]*\)\s*)?/gi;
const LISTED = /(?:url\(\s*)?(?:"([^"\n]*)"|'([^'\n]*)'|([\w@~./:-]+))\)?(\s*,\s*)?/iy;
const OTHERS = [
  /@(?:use|forward|reference|config|plugin)\s*["']([^"'\n]+)["']/g,
  /\bload-css\(\s*["']([^"'\n]+)["']/g,
  // CSS modules.
  /(?:\bcomposes:|@value )[\w\s,:-]{1,200} from ["']([^"'\n]+)["']/g,
];
/** An address, one of Sass's own modules, or a computed name. */
const NO_FILE = /^(?:https?:|data:|sass:|\/\/|$)|[#@]\{/;

/** The files that a stylesheet loads. */
export function readStyleReferences(source: Source): TemplateReference[] {
  const references = matchReferences(source, OTHERS);
  for (const { 0: keyword, index } of findMatches(source, IMPORT)) {
    LISTED.lastIndex = index + keyword.length;
    for (let item = LISTED.exec(source.code); item; item = item[4] ? LISTED.exec(source.code) : null)
      references.push({ name: item[1] ?? item[2] ?? item[3] ?? "", offset: item.index });
  }
  return references.filter(({ name }) => !NO_FILE.test(name));
}
