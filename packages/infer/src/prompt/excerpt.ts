import type { Definition } from "@gromit/fact";
import { cutText, splitLines } from "@gromit/text/internal";

const MAX_LINE = 200;
/** How many lines of each definition to try, until they fit. */
const HEADS = [60, 30, 15, 8, 4, 2];

export const countBytes = (text: string) => Buffer.byteLength(text);

/** The first lines that fit in `room` bytes together. */
export function linesWithin(lines: readonly string[], room: number): string[] {
  let used = 0;
  return lines.filter((line) => {
    used += countBytes(line) + 1;
    return used <= room;
  });
}

/** Numbered lines of a file in at most `room` bytes: all of them, or else the start of each definition. */
export function cutExcerpt(text: string, definitions: readonly Definition[], room: number): string {
  const lines = splitLines(text).map(
    (line, at) => `${at + 1}|${cutText(line, MAX_LINE)}${line.length > MAX_LINE ? "…" : ""}`,
  );
  const outer = definitions.filter(({ depth }) => depth <= 1);

  let shown = lines;
  for (const head of outer.length > 0 ? HEADS : []) {
    if (countBytes(shown.join("\n")) <= room) break;
    const wanted = new Set<number>();
    // The line above is often the definition's comment.
    for (const { start_line, end_line } of outer)
      for (let line = start_line - 1; line <= Math.min(end_line, start_line + head - 1); line++)
        wanted.add(line);
    shown = lines.filter((_, at) => wanted.has(at + 1));
  }
  return linesWithin(shown, room).join("\n");
}
