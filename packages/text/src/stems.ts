const FILLER = new Set("a an the of in on to for and or is are be it its that this with by as".split(" "));

/** A text's words, such that `retryLoop`, "the retry loops" and `retry_loop` are alike. */
export function collectStems(text: string): Set<string> {
  const words = foldCase(text).match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu);
  return new Set(words?.filter((word) => !FILLER.has(word)).map(stemWord));
}

/** In lower case, with a space between the parts of a name such as `retryLoop`. */
export function foldCase(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase();
}

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A word in lower case, without its English ending. */
export function stemWord(word: string): string {
  return word
    .replace(/(?<=...)(?:ie[sd]|y(?:ing|ed|s)?|ings?|ions?|e[ds]?|(?<!s)s)$/, "")
    .replace(/([b-rt-z])\1$/, "$1");
}
