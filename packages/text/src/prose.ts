// An entry of its own, since only what reads documentation needs it.
export { firstSentences, readOpening } from "./prose/opening.js";
export { firstSentence, withoutMarkup } from "./prose/sentence.js";
