import type { Readable } from "node:stream";

const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
const LINE_FEED = 10;

/** Each line of a stream, or null in the place of one that is too long to hold. It leaves the stream open. */
export async function* readLines(stream: Readable): AsyncGenerator<string | null> {
  let parts: Buffer[] = [];
  let size = 0;
  function take(): string | null {
    const line =
      size > MAX_MESSAGE_BYTES
        ? null
        : Buffer.concat(parts)
            .toString()
            .replace(/^\ufeff/, "");
    [parts, size] = [[], 0];
    return line;
  }

  for await (const given of stream.iterator({ destroyOnReturn: false })) {
    const chunk = Buffer.from(given);
    for (let from = 0; from < chunk.length; ) {
      const end = chunk.indexOf(LINE_FEED, from);
      const part = chunk.subarray(from, end === -1 ? undefined : end);
      size += part.length;
      if (size <= MAX_MESSAGE_BYTES) parts.push(part);
      if (end === -1) break;
      yield take();
      from = end + 1;
    }
  }
  if (size > 0) yield take();
}
