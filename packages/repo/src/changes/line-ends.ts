const CR = 0x0d;
const LF = 0x0a;
const DELETE = 0x7f;
const END_OF_FILE_MARK = 0x1a;
/** Backspace, tab, form feed and escape. */
const PRINTABLE_CONTROLS = new Set([0x08, 0x09, 0x0c, 0x1b]);
const PRINTABLE_PER_CONTROL = 128;

export function convertCrlfToLf(content: Buffer): Buffer {
  return Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}

/** Whether content has a CRLF, and passes the test for text that git applies under `text=auto`. */
export function isTextWithCrlf(content: Buffer): boolean {
  if (!content.includes("\r\n") || content.includes(0)) return false;
  let printable = 0;
  let controls = content.at(-1) === END_OF_FILE_MARK ? -1 : 0;
  for (let index = 0; index < content.length; index++) {
    const byte = content[index] ?? 0;
    if (byte === CR && content[index + 1] !== LF) return false;
    if (byte === CR || byte === LF) continue;
    if (byte === DELETE || (byte < 0x20 && !PRINTABLE_CONTROLS.has(byte))) controls++;
    else printable++;
  }
  return controls <= Math.floor(printable / PRINTABLE_PER_CONTROL);
}
