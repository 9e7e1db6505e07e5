import type { DecodedText } from "./contract.js";

/** As much as git looks at to tell text from binary. */
const SNIFF_BYTES = 8000;

/** Decodes UTF-8 or UTF-16, with or without a byte order mark. Undefined means binary. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const encoding = detectEncoding(bytes.subarray(0, SNIFF_BYTES));
  if (!encoding) return undefined;
  try {
    return {
      text: normalizeLineEnds(new TextDecoder(encoding, { fatal: true }).decode(bytes)),
      lossy: false,
    };
  } catch {
    // Invalid UTF-8 is usually a legacy encoding, whose ASCII part is still worth reading.
    return { text: normalizeLineEnds(new TextDecoder(encoding).decode(bytes)), lossy: true };
  }
}

/** Text that encodes back to the same bytes, BOM and line endings included. Undefined unless it is UTF-8. */
export function decodeExactly(bytes: Uint8Array): string | undefined {
  try {
    return bytes.includes(0)
      ? undefined
      : new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function detectEncoding(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return head[2] === 0 && head[3] === 0 ? undefined : "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  if (!head.includes(0)) return "utf-8";
  if (isMostlyAsciiPairs(head, 0)) return "utf-16le";
  return isMostlyAsciiPairs(head, 1) ? "utf-16be" : undefined;
}

function isMostlyAsciiPairs(head: Uint8Array, lowByte: 0 | 1): boolean {
  let ascii = 0;
  for (let at = 0; at + 1 < head.length; at += 2) {
    const low = head[at + lowByte] ?? 0;
    if (head[at + 1 - lowByte] !== 0) continue;
    if (low < 9) return false;
    if (low < 127) ascii++;
  }
  return head.length >= 8 && ascii >= head.length * 0.4;
}

/** A lone carriage return ends a line only in a text that has no line feed. */
export function normalizeLineEnds(text: string): string {
  if (!text.includes("\r")) return text;
  return text.replaceAll(text.includes("\n") ? "\r\n" : "\r", "\n");
}
