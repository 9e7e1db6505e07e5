import { isWordCharacter } from "./terms.js";

const LINE_FEED = 10;

/**
 * Splits texts into words as `wordsOf` does, and keeps a value for each word. It looks a word up
 * where it lies, since making a string of every one would take most of the time of indexing.
 */
export class WordTable<Value> {
  readonly #describe: (word: string) => Value;
  readonly #entries: { word: string; hash: number; value: Value }[] = [];
  /** One more than a place in `#entries`, by hash. */
  #slots = new Int32Array(1 << 12);

  constructor(describe: (word: string) => Value) {
    this.#describe = describe;
  }

  get size(): number {
    return this.#entries.length;
  }

  /** Visits the words from `start` to the end of its line, and returns where that is. */
  readLine(text: string, start: number, visit: (value: Value) => void): number {
    let [from, hash] = [start, 0];
    for (let at = start; ; at++) {
      const code = at < text.length ? text.charCodeAt(at) : LINE_FEED;
      if (isWordCharacter(code)) {
        hash = Math.imul(hash ^ code, 0x01000193);
        continue;
      }
      if (at > from) visit(this.#find(text, from, at, (hash ^ (hash >>> 15)) & 0x3fffffff));
      if (code === LINE_FEED) return at;
      from = at + 1;
      hash = 0;
    }
  }

  #find(text: string, start: number, end: number, hash: number): Value {
    const mask = this.#slots.length - 1;
    for (let slot = hash & mask; this.#slots[slot]; slot = (slot + 1) & mask) {
      const entry = this.#entries[(this.#slots[slot] ?? 0) - 1];
      if (entry?.hash === hash && isAt(entry.word, text, start, end)) return entry.value;
    }
    const word = detached(text.slice(start, end));
    const value = this.#describe(word);
    this.#entries.push({ word, hash, value });
    if (2 * this.size < this.#slots.length) this.#place(this.size - 1);
    else {
      this.#slots = new Int32Array(4 * this.#slots.length);
      for (let entry = 0; entry < this.size; entry++) this.#place(entry);
    }
    return value;
  }

  #place(entry: number): void {
    const mask = this.#slots.length - 1;
    let slot = (this.#entries[entry]?.hash ?? 0) & mask;
    while (this.#slots[slot]) slot = (slot + 1) & mask;
    this.#slots[slot] = entry + 1;
  }
}

function isAt(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let at = 0; at < word.length; at++)
    if (word.charCodeAt(at) !== text.charCodeAt(start + at)) return false;
  return true;
}

/** In V8 a long substring keeps its whole file alive; a copy doesn't. */
export function detached(text: string): string {
  return text.length < 13 ? text : Buffer.from(text).toString();
}
