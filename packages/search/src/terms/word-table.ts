import { isWordCharacter } from "./terms.js";

const LINE_FEED = 10;

// An entry is the length of a word, the number of its codes, its characters, and then its codes.
const HEADER = 2;

/**
 * Splits texts into words as `splitIntoWords` does, and keeps some codes for each word. It looks a word up where it lies,
 * and keeps all in typed arrays, since making a string or an object of each would take most of the time of indexing.
 */
export class WordTable {
  readonly #describe: (word: string) => readonly number[];
  /** Place 0 stands for "none". */
  #entries = new Int32Array(1 << 12);
  #used = 1;
  #size = 0;
  /** Two numbers for each slot: a word's hash, and the place of its entry. */
  #slots = new Int32Array(1 << 12);

  constructor(describe: (word: string) => readonly number[]) {
    this.#describe = describe;
  }

  get bytesUsed(): number {
    return this.#entries.byteLength + this.#slots.byteLength;
  }

  /** Visits the codes of the words from `start` to the end of its line, and returns where that is. */
  readLine(text: Uint16Array, start: number, visit: (code: number) => void): number {
    let from = start;
    let hash = 0;
    for (let at = start; ; at++) {
      const character = at < text.length ? (text[at] ?? 0) : LINE_FEED;
      if (isWordCharacter(character)) {
        hash = Math.imul(hash ^ character, 0x01000193);
        continue;
      }
      if (at > from) this.#visitCodes(this.#find(text, from, at, hash ^ (hash >> 15)), visit);
      if (character === LINE_FEED) return at;
      from = at + 1;
      hash = 0;
    }
  }

  #visitCodes(entry: number, visit: (code: number) => void): void {
    const entries = this.#entries;
    const first = entry + HEADER + (entries[entry] ?? 0);
    const end = first + (entries[entry + 1] ?? 0);
    for (let at = first; at < end; at++) visit(entries[at] ?? 0);
  }

  #find(text: Uint16Array, start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = (hash << 1) & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const entry = slots[slot + 1] ?? 0;
      if (slots[slot] === hash && this.#isEntryOf(entry, text, start, end)) return entry;
    }
    return this.#add(text.subarray(start, end), hash);
  }

  #isEntryOf(entry: number, text: Uint16Array, start: number, end: number): boolean {
    const entries = this.#entries;
    if (entries[entry] !== end - start) return false;
    const shift = entry + HEADER - start;
    for (let at = start; at < end; at++) if (entries[shift + at] !== text[at]) return false;
    return true;
  }

  #add(word: Uint16Array, hash: number): number {
    const codes = this.#describe(toText(word));
    const entry = this.#used;
    this.#used += HEADER + word.length + codes.length;
    if (this.#used > this.#entries.length) this.#entries = enlarge(this.#entries, 2 * this.#used);
    this.#entries[entry] = word.length;
    this.#entries[entry + 1] = codes.length;
    this.#entries.set(word, entry + HEADER);
    this.#entries.set(codes, entry + HEADER + word.length);

    // At most half of the slots are taken.
    if (4 * ++this.#size > this.#slots.length) this.#addSlots();
    this.#takeSlot(hash, entry);
    return entry;
  }

  #addSlots(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(4 * old.length);
    for (let slot = 0; slot < old.length; slot += 2) {
      const entry = old[slot + 1];
      if (entry) this.#takeSlot(old[slot] ?? 0, entry);
    }
  }

  #takeSlot(hash: number, entry: number): void {
    const mask = this.#slots.length - 2;
    let slot = (hash << 1) & mask;
    while (this.#slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = entry;
  }
}

export function enlarge(numbers: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(numbers);
  return larger;
}

/** A text's UTF-16 units. Strings come in several forms in V8, and a loop over any of them is slow. */
export function toCharacters(text: string): Uint16Array {
  const bytes = Buffer.from(text, "utf16le");
  return new Uint16Array(bytes.buffer, bytes.byteOffset, text.length);
}

const MAX_ARGUMENTS = 1000;

/** Unlike a substring, it doesn't keep its whole file alive. */
export function toText(characters: Uint16Array): string {
  if (characters.length <= MAX_ARGUMENTS) return Reflect.apply(String.fromCharCode, undefined, characters);
  return Buffer.from(characters.buffer, characters.byteOffset, characters.byteLength).toString("utf16le");
}
