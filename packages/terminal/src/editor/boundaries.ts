// Where the cursor may stop in a text. Every position is an offset in UTF-16 units.
import { isPlainAscii, SLICE_LENGTH, segmenter } from "../text/cells.js";

const WORD_CHARACTER = /[\p{L}\p{N}_]/u;

export type IsInWord = (grapheme: string) => boolean;
export const isAlphanumeric: IsInWord = (grapheme) => WORD_CHARACTER.test(grapheme);
export const isNotSpace: IsInWord = (grapheme) => grapheme.trim() !== "";

/** The start of the grapheme that the position is in. */
export function findGraphemeStart(text: string, position: number): number {
  const start = Math.max(0, position - SLICE_LENGTH);
  const nearby = segmenter.segment(text.slice(start, position + 2));
  return start + (nearby.containing(position - start)?.index ?? position - start);
}

export function findPreviousGrapheme(text: string, position: number): number {
  return position === 0 ? 0 : findGraphemeStart(text, position - 1);
}

export function findNextGrapheme(text: string, position: number): number {
  const next = segmenter.segment(text.slice(position, position + SLICE_LENGTH)).containing(0);
  return position + (next?.segment.length ?? 0);
}

/** Goes back over what is not a word, and then over a word. */
export function findWordStart(text: string, position: number, isInWord: IsInWord): number {
  let start = position;
  let hasMetWord = false;
  while (start > 0) {
    const previous = standsAlone(text, start - 1) ? start - 1 : findPreviousGrapheme(text, start);
    const isWord = isInWord(text.slice(previous, start));
    if (hasMetWord && !isWord) break;
    hasMetWord = isWord;
    start = previous;
  }
  return start;
}

/** Goes on over what is not a word, and then over a word. */
export function findWordEnd(text: string, position: number): number {
  let end = position;
  let hasMetWord = false;
  while (end < text.length) {
    const next = standsAlone(text, end) ? end + 1 : findNextGrapheme(text, end);
    const isWord = isAlphanumeric(text.slice(end, next));
    if (hasMetWord && !isWord) break;
    hasMetWord = isWord;
    end = next;
  }
  return end;
}

export function findLineStart(text: string, position: number): number {
  return position === 0 ? 0 : text.lastIndexOf("\n", position - 1) + 1;
}

export function findLineEnd(text: string, position: number): number {
  const end = text.indexOf("\n", position);
  return end === -1 ? text.length : end;
}

/** Such a character is a grapheme by itself, which spares the segmenter a pasted word of a million letters. */
function standsAlone(text: string, position: number): boolean {
  return isPlainAscii(text.slice(position, position + 2));
}
