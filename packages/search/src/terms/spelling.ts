import { isWordCharacter, termsOfWord } from "./terms.js";

/** The shortest word of a text that has a term, and the first of several such. */
export function findShortestSpelling(text: string, term: string): string | undefined {
  const clue = createCluePattern(term);
  const rejected = new Set<string>();
  let shortest: string | undefined;
  // No word is shorter than its term.
  while (shortest?.length !== term.length && clue.test(text)) {
    let start = clue.lastIndex - 1;
    if (!isWordCharacter(text.charCodeAt(start))) continue;
    let end = start + 1;
    while (start > 0 && isWordCharacter(text.charCodeAt(start - 1))) start--;
    while (end < text.length && isWordCharacter(text.charCodeAt(end))) end++;
    clue.lastIndex = end;

    if (shortest && end - start >= shortest.length) continue;
    const word = text.slice(start, end);
    if (!rejected.has(word) && hasTerm(word, term)) shortest = word;
    else rejected.add(word);
  }
  return shortest;
}

export function hasTerm(word: string, term: string): boolean {
  // Splitting is slow, and stemming changes only a word's last letter, unless it has accents.
  const mayHave = /\W/.test(word) || word.toLowerCase().replaceAll("_", "").includes(term.slice(0, -1));
  return mayHave && termsOfWord(word).includes(term);
}

/** Matches in every word that may have a term, so that the others are never cut from the text. */
function createCluePattern(term: string): RegExp {
  // A term is only letters and digits, so nothing in it needs escaping.
  const start = [...term.slice(0, -1)].join("_*") || String.raw`\w`;
  return new RegExp(String.raw`${start}|[^\0-\x7f]`, "gi");
}
