import { GromitError } from "@gromit/errors";

/** A storage with checksums finds damage first. With any other, the reader must. */
export function assertSound(isSound: boolean): asserts isSound {
  if (!isSound)
    throw new GromitError("CACHE_DAMAGED", "The index is damaged.", { remedy: "Build it again." });
}

/** Appends variable-length integers, seven bits to a byte, and runs of bytes. */
export class ByteWriter {
  #buffer = Buffer.allocUnsafe(1 << 16);
  length = 0;

  varint(value: number): void {
    this.#reserve(5);
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.#buffer[this.length++] = (rest & 0x7f) | 0x80;
    this.#buffer[this.length++] = rest;
  }

  /** Its length, then the bytes. */
  block(bytes: Uint8Array): void {
    const start = this.emptyBlock(bytes.length);
    this.#buffer.set(bytes, start);
  }

  /** A block of UTF-8. */
  text(text: string): void {
    const start = this.emptyBlock(Buffer.byteLength(text));
    this.#buffer.write(text, start);
  }

  /** Leaves room for a block's bytes, and gives their place. */
  emptyBlock(length: number): number {
    this.varint(length);
    this.#reserve(length);
    this.length += length;
    return this.length - length;
  }

  /** Valid until the next write. */
  view(): Buffer {
    return this.#buffer.subarray(0, this.length);
  }

  #reserve(extra: number): void {
    if (this.length + extra <= this.#buffer.length) return;
    const larger = Buffer.allocUnsafe(2 * (this.length + extra));
    this.#buffer.copy(larger, 0, 0, this.length);
    this.#buffer = larger;
  }
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = toPlainBytes(bytes);
  }

  get done(): boolean {
    return this.#at >= this.#bytes.length;
  }

  byte(): number {
    return this.#bytes[this.#at++] ?? 0;
  }

  varint(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.#bytes[this.#at++] ?? 0;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
  }

  block(): Uint8Array {
    const length = this.varint();
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }
}

/** A Buffer's `subarray` is several times slower, and V8 compiles a loop again when it meets the other kind. */
export function toPlainBytes({ buffer, byteOffset, length }: Uint8Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, length);
}

/** How many bytes `varint` writes. */
export function measureVarint(value: number): number {
  let size = 1;
  for (let rest = value; rest > 0x7f; rest >>>= 7) size++;
  return size;
}

/** Reads all the integers in `bytes` into `values`, and gives their count. */
export function decodeVarints(bytes: Uint8Array, values: Uint32Array): number {
  let count = 0;
  let value = 0;
  let shift = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    value |= (byte & 0x7f) << shift;
    values[count] = value;
    // The integers' lengths follow no pattern, so a mask is quicker than a branch. It is 0 at a last byte.
    const continues = -(byte >> 7);
    count += 1 + continues;
    value &= continues;
    shift = (shift + 7) & continues;
  }
  return count;
}

export function wordsToBytes(words: ArrayLike<number>): Uint8Array {
  return new Uint8Array(new Uint32Array(words).buffer);
}

/** Copies, since the bytes may not be aligned. */
export function bytesToWords(bytes: Uint8Array): Uint32Array {
  assertSound(bytes.length % Uint32Array.BYTES_PER_ELEMENT === 0);
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

export function readWord(bytes: Uint8Array, at: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(at, true);
}

export function bytesToText(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
}
