// An entry of its own, since only what reads documentation needs it.
export { type Block, readBlocks, splitCells } from "./prose/blocks.js";
export { isDescription, readDescription, withoutDecoration } from "./prose/description.js";
export { toPlainText, withoutMarkup } from "./prose/markup.js";
export { type Opening, readOpening } from "./prose/opening.js";
export { isAsciiDoc, measureIndent, readPageLines } from "./prose/page-lines.js";
export { formatQuotation, isQuotation, shortenQuotation } from "./prose/quotation.js";
export { findSection, readHeading } from "./prose/sections.js";
export { cutAtWord, firstSentence, splitSentences } from "./prose/sentence.js";
