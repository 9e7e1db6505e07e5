import { createTestRepo } from "@gromit/testing";
import { expect, it } from "vitest";
import { decodeExactly, decodeText, encodeLike } from "./decode.js";

const CLEAN = "name = 'größe'\nport = 80\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

const ENCODINGS = Object.entries({
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => utf16(`\ufeff${text}`),
  "UTF-16BE": (text) => utf16(`\ufeff${text}`).swap16(),
});

it.each(ENCODINGS)("reads %s with any line ends, and writes it back", (_, encode) => {
  for (const lineEnd of ["\n", "\r\n", "\r"])
    expect(decodeText(encode(CLEAN.replaceAll("\n", lineEnd)))).toEqual({ text: CLEAN, lossy: false });
  expect(encodeLike(encode("old"), CLEAN)).toEqual(encode(CLEAN));
});

it.each(ENCODINGS)("tells a replacement character that %s holds from one for a lost byte", (_, encode) => {
  expect(decodeText(encode("a\ufffd"))).toEqual({ text: "a\ufffd", lossy: false });
  const damaged = Buffer.concat([encode("a"), Buffer.from([0xe9])]);
  expect(decodeText(damaged)).toEqual({ text: "a\ufffd", lossy: true });
  expect(decodeExactly(damaged)).toBeUndefined();
});

it("keeps what decodes of a legacy encoding, and says that it is lossy", () => {
  const shiftJis = Buffer.concat([
    Buffer.from("// "),
    Buffer.from([0x93, 0xfa, 0x96, 0x7b]),
    Buffer.from("\nint x;"),
  ]);
  expect(decodeText(shiftJis)).toEqual({ text: expect.stringContaining("\nint x;"), lossy: true });
});

it("agrees with git on which files without a mark are binary", () => {
  const files = {
    "controls.txt": Buffer.from([1, 2, 3, 10]),
    "early-nul.txt": Buffer.from(`${"a".repeat(7999)}\0`),
    "image.png": Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]),
    "late-nul.txt": Buffer.from(`${"a".repeat(8000)}\0`),
    "utf-16be.txt": utf16(CLEAN).swap16(),
    "utf-16le.txt": utf16(CLEAN),
    "utf-32le.txt": Buffer.from([0xff, 0xfe, 0, 0, 0x61, 0, 0, 0]),
  };
  const counts = createTestRepo(files).git("show", "--numstat", "--format=").split("\n");
  const binaryToGit = counts.filter((line) => line.startsWith("-")).map((line) => line.split("\t")[2]);

  expect(binaryToGit).toHaveLength(5);
  for (const decode of [decodeText, decodeExactly])
    expect(Object.keys(files).filter((name) => decode(files[name]) === undefined)).toEqual(binaryToGit);
});

it("decodes exactly, with the mark and the line ends", () => {
  expect(decodeExactly(Buffer.from("\ufeffa\r\nb"))).toBe("\ufeffa\r\nb");
});
