/** A plugin that prints in an endless loop must not fill its host's memory. */
const MAX_LENGTH = 100_000;
const CUT_NOTICE = "\n[The rest of the plugin's output is left out.]\n";

/**
 * Hands all that this thread prints to `onText`, at once. A worker's own streams send one chunk and hold the
 * rest until the event loop turns, so those are lost when the thread hangs or is ended.
 */
export function captureOutput(onText: (text: string) => void): void {
  let room = MAX_LENGTH;

  for (const stream of [process.stdout, process.stderr]) {
    const decoder = new TextDecoder();
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
      const text = typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
      if (room >= 0) onText(text.length > room ? text.slice(0, room) + CUT_NOTICE : text);
      room -= text.length;
      const onWritten = rest.at(-1);
      if (typeof onWritten === "function") process.nextTick(onWritten, null);
      return true;
    };
  }
}
