import type { Source } from "./mask.js";

export interface Argument {
  /** Trimmed, and without comments. */
  readonly text: string;
  readonly offset: number;
}

/** Weakest first. */
const [OPENERS, CLOSERS] = ["[({", "])}"];

const closersBySource = new WeakMap<Source, Map<number, number>>();

/** The offset of the bracket that closes the one at `open`. One that is never closed holds nothing. */
export function findCloser(source: Source, open: number): number {
  const closers = closersBySource.get(source) ?? pairBrackets(source.mask);
  closersBySource.set(source, closers);
  return closers.get(open) ?? open;
}

function pairBrackets(mask: string): Map<number, number> {
  const closers = new Map<number, number>();
  const opened: number[] = [];
  const getTopRank = () => OPENERS.indexOf(mask[opened.at(-1) ?? -1] ?? "none");
  for (const { 0: bracket, index } of mask.matchAll(/[()[\]{}]/g)) {
    if ("([{".includes(bracket)) {
      opened.push(index);
      continue;
    }
    // A bracket that was left open, as in a half-written line, doesn't take the closer of the body around it.
    const rank = CLOSERS.indexOf(bracket);
    while (opened.length > 0 && getTopRank() < rank) opened.pop();
    if (getTopRank() === rank) closers.set(opened.pop() ?? -1, index);
  }
  return closers;
}

/** The items between the bracket at `open` and its closer, split at their own commas. */
export function readArguments(source: Source, open: number): Argument[] {
  const close = findCloser(source, open);
  const args: Argument[] = [];
  let start = open + 1;
  for (let at = start; at <= close; at++) {
    const character = source.mask[at] ?? "";
    if ("([{".includes(character)) at = findCloser(source, at);
    if (character !== "," && !(at === close && ")]}".includes(character))) continue;
    const text = source.code.slice(start, at).trimStart();
    if (text !== "") args.push({ text: text.trimEnd(), offset: at - text.length });
    start = at + 1;
  }
  return args;
}

/** The words directly in a pair of braces, not in any brackets within them. */
export function listOwnWords(source: Source, open: number): { word: string; offset: number }[] {
  const close = findCloser(source, open);
  const token = /[\w$]+|[([{]/g;
  const words: { word: string; offset: number }[] = [];
  token.lastIndex = open + 1;
  for (let match = token.exec(source.mask); match && match.index < close; match = token.exec(source.mask)) {
    if ("([{".includes(match[0])) token.lastIndex = findCloser(source, match.index) + 1;
    else words.push({ word: match[0], offset: match.index });
  }
  return words;
}
