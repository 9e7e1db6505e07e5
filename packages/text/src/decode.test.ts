import { expect, it } from "vitest";
import { decodeText } from "./decode.js";

const CLEAN = "name = 'größe'\nport = 80\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

it.each([
  ["UTF-8", Buffer.from(CLEAN)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${CLEAN}`)],
  ["CRLF", Buffer.from(CLEAN.replaceAll("\n", "\r\n"))],
  ["CR", Buffer.from(CLEAN.replaceAll("\n", "\r"))],
  ["UTF-16LE", utf16(`\ufeff${CLEAN}`)],
  ["UTF-16BE", utf16(`\ufeff${CLEAN}`).swap16()],
  ["UTF-16LE with no mark", utf16(CLEAN)],
  ["UTF-16BE with no mark", utf16(CLEAN).swap16()],
])("reads %s as the clean text", (_, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: CLEAN, lossy: false });
});

it("keeps what decodes of a legacy encoding, and says that it is lossy", () => {
  const shiftJis = Buffer.concat([
    Buffer.from("// "),
    Buffer.from([0x93, 0xfa, 0x96, 0x7b]),
    Buffer.from("\nint x;"),
  ]);
  expect(decodeText(shiftJis)).toEqual({ text: expect.stringContaining("\nint x;"), lossy: true });
});

it("takes other bytes with a NUL for binary", () => {
  expect(decodeText(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 1, 2]))).toBeUndefined();
});
