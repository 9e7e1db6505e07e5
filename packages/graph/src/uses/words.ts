import type { CodeLine } from "@gromit/fact/contract";

const MAX_TEXT_LENGTH = 200;
const IN_NAME = /[\w\u00c0-\u1fff\u3040-\ud7ff]/;

/** Where a word stands in a text, and is no part of a longer one. A dash joins words only if the word has one. */
export function findWord(text: string, word: string): number[] {
  const joins = (character = "") => IN_NAME.test(character) || (character === "-" && word.includes("-"));
  const offsets: number[] = [];
  for (let at = text.indexOf(word); at !== -1 && word !== ""; at = text.indexOf(word, at + word.length)) {
    if (!joins(text[at - 1]) && !joins(text[at + word.length])) offsets.push(at);
  }
  return offsets;
}

/** The lines on which a word is written more often than `accounted`, which has a line once for each time, says. */
export function findUnaccountedLines(text: string, word: string, accounted: readonly number[]): number[] {
  const offsets = findWord(text, word);
  if (offsets.length === 0) return [];
  const counts = new Map<number, number>();
  for (const line of accounted) counts.set(line, (counts.get(line) ?? 0) + 1);
  const lines = new Set<number>();
  let line = 1;
  let lineEnd = text.indexOf("\n");
  for (const offset of offsets) {
    for (; lineEnd !== -1 && lineEnd < offset; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    const left = counts.get(line) ?? 0;
    if (left === 0) lines.add(line);
    else counts.set(line, left - 1);
  }
  return [...lines];
}

/** Gives a function that quotes one line of a file. */
export function createQuoter(path: string, text: string): (line: number, word: string) => CodeLine {
  // A string for each line of each file that has a usual name would keep the garbage collector busy.
  const starts = [0];
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return (line, word) => ({
    path,
    line,
    text: cutAround(text.slice(starts[line - 1] ?? text.length, starts[line]).trim(), word),
  });
}

export function cutAround(text: string, word: string): string {
  if (text.length <= MAX_TEXT_LENGTH) return text;
  const start = Math.max(0, (findWord(text, word)[0] ?? 0) - MAX_TEXT_LENGTH / 4);
  const end = start + MAX_TEXT_LENGTH;
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}

/** The names in some code, each once. */
export function listWords(text: string): string[] {
  const words = text.match(/[\w$\u00c0-\u1fff\u3040-\ud7ff]+[?!]?/g) ?? [];
  // Ruby's names may end in a mark that other languages use as an operator.
  return [...new Set(words.flatMap((word) => [word, word.replace(/[?!]$/, "")]))];
}
