type Decode = (content: Buffer) => string;

/** The names that git's iconv reads otherwise than TextDecoder does, in upper case and without hyphens. */
const DECODERS = new Map<string, Decode>([
  ["UTF8", (content) => new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(content)],
  ["UTF16", decodeMarkedUtf16],
  ["UTF16LEBOM", decodeMarkedUtf16],
  ["UTF16BEBOM", decodeMarkedUtf16],
  ["UTF32", (content) => decodeUtf32(content.subarray(4), { isBigEndian: content[0] === 0 })],
  ["UTF32LE", (content) => decodeUtf32(content, { isBigEndian: false })],
  ["UTF32BE", (content) => decodeUtf32(content, { isBigEndian: true })],
  ["ISO88591", (content) => content.toString("latin1")],
  ["LATIN1", (content) => content.toString("latin1")],
]);

/** Content in a `working-tree-encoding` as git stores it. Undefined if the encoding is unknown, or isn't the content's. */
export function convertToUtf8(content: Buffer, encoding: string): Buffer | undefined {
  const decode = DECODERS.get(encoding.toUpperCase().replaceAll("-", ""));
  try {
    return Buffer.from(decode ? decode(content) : decodeStrictly(content, encoding));
  } catch {
    return undefined;
  }
}

function decodeStrictly(content: Buffer, encoding: string): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  // Unless it streams, some versions of Node read windows-1252 as Latin-1.
  return decoder.decode(content, { stream: true }) + decoder.decode();
}

function decodeMarkedUtf16(content: Buffer): string {
  return decodeStrictly(content, content[0] === 0xfe ? "utf-16be" : "utf-16le");
}

function decodeUtf32(content: Buffer, { isBigEndian }: { isBigEndian: boolean }): string {
  let text = "";
  for (let offset = 0; offset < content.length; offset += 4) {
    text += String.fromCodePoint(isBigEndian ? content.readUInt32BE(offset) : content.readUInt32LE(offset));
  }
  return text;
}
