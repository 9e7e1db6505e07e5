import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { DecodedText } from "./contract.js";

/** Why `decodeText` gives nothing. It completes the sentence "The file is …". */
export const BINARY = "binary (it has a NUL byte, and no UTF-8 or UTF-16 byte order mark)";

/** Git calls a file binary if it finds a NUL among this many bytes. */
const BYTES_THAT_GIT_TESTS = 8000;
const BYTE_ORDER_MARK = "\ufeff";
const REPLACEMENT_CHARACTER = "\ufffd";

/** The WHATWG "decode": UTF-8, unless a byte order mark says UTF-16. Undefined means binary. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  if (isBinary(bytes)) return undefined;
  const text = legacyHookDecode(bytes);
  // A file may hold replacement characters of its own, and those encode back to the same bytes.
  const lossy = text.includes(REPLACEMENT_CHARACTER) && !encodeLike(bytes, text).equals(bytes);
  return { text: normalizeLineEnds(text), lossy };
}

/** Text that encodes back to the same bytes, BOM and line endings included. Undefined unless it is UTF-8. */
export function decodeExactly(bytes: Uint8Array): string | undefined {
  return isBinary(bytes) || !isUtf8(bytes) ? undefined : Buffer.from(bytes).toString("utf8");
}

/** Encodes `text` with the byte order mark of `original`, and in the encoding which that mark names. */
export function encodeLike(original: Uint8Array, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  if (encoding === "utf-16be") return Buffer.from(BYTE_ORDER_MARK + text, "utf16le").swap16();
  return Buffer.from(BYTE_ORDER_MARK + text, encoding);
}

/**
 * Git's test of the content, for a file with no mark. Attributes play no part: people set `binary`, `-diff`
 * and `-text` on lockfiles and project files to steer diffs and line ends, and those are still text.
 */
function isBinary(bytes: Uint8Array): boolean {
  const encoding = getBOMEncoding(bytes);
  // UTF-32's mark starts like this one, and goes on with two NULs.
  if (encoding === "utf-16le") return bytes[2] === 0 && bytes[3] === 0;
  return !encoding && bytes.subarray(0, BYTES_THAT_GIT_TESTS).includes(0);
}

/** A lone carriage return ends a line only in a text that has no line feed. */
export function normalizeLineEnds(text: string): string {
  if (!text.includes("\r")) return text;
  return text.replaceAll(text.includes("\n") ? "\r\n" : "\r", "\n");
}
