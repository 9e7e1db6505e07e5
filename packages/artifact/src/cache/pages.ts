import { closeSync, fstatSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import { GromitError } from "@gromit/errors";
import type { CacheEntry } from "../contract.js";

// A file is its content's length, a checksum for each page, then the content. A reader
// checks only the pages that it touches, so a large file needn't be read whole to be trusted.
const PAGE = 8192;
const WORD = 4;
/** Many small reads fall on the same few pages. */
const KEPT_PAGES = 512;

const headerSize = (size: number) => WORD * (1 + Math.ceil(size / PAGE));

export function pageHeader(bytes: Uint8Array): Buffer {
  const header = Buffer.alloc(headerSize(bytes.length));
  header.writeUInt32LE(bytes.length);
  for (let page = 0; page * PAGE < bytes.length; page++) {
    header.writeUInt32LE(crc32(bytes.subarray(page * PAGE, (page + 1) * PAGE)), WORD * (1 + page));
  }
  return header;
}

/** Takes over the descriptor, and closes it on failure. */
export function openPages(descriptor: number, file: string): CacheEntry {
  const damaged = () =>
    new GromitError("CACHE_DAMAGED", `${file} is damaged.`, {
      remedy: "Delete it; it is rebuilt when needed.",
    });

  function readAt(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    if (readSync(descriptor, bytes, 0, length, position) !== length) throw damaged();
    return bytes;
  }

  let size: number;
  let header: Buffer;
  try {
    size = readAt(0, WORD).readUInt32LE();
    if (fstatSync(descriptor).size !== headerSize(size) + size) throw damaged();
    header = readAt(0, headerSize(size));
  } catch {
    closeSync(descriptor);
    throw damaged();
  }

  function readPages(first: number, count: number): Buffer {
    const bytes = readAt(header.length + first * PAGE, Math.min(count * PAGE, size - first * PAGE));
    for (let at = 0, page = first; at < bytes.length; at += PAGE, page++) {
      if (crc32(bytes.subarray(at, at + PAGE)) !== header.readUInt32LE(WORD * (1 + page))) throw damaged();
    }
    return bytes;
  }

  const kept = new Map<number, Buffer>();
  function keptPage(page: number): Buffer {
    if (kept.size > KEPT_PAGES) kept.clear();
    const bytes = kept.get(page) ?? readPages(page, 1);
    kept.set(page, bytes);
    return bytes;
  }

  return {
    size,
    close: () => closeSync(descriptor),
    read(offset, length) {
      if (offset + length > size) throw damaged();
      const first = Math.floor(offset / PAGE);
      const count = Math.ceil((offset + length) / PAGE) - first;
      const bytes = count === 1 ? keptPage(first) : readPages(first, count);
      return bytes.subarray(offset - first * PAGE, offset - first * PAGE + length);
    },
  };
}
