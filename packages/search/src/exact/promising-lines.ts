import type { Reader } from "../match/reader.js";
import type { Matches } from "../match/scan.js";
import { selectBest } from "../rank/select-best.js";

const MAX_LINES = 20;
/** As a line's number, it is past the end of any file. */
const NOT_WANTED = 1 << 30;

interface Wanted {
  /** By place in the vocabulary: the last line that had the term, so that it counts once there. */
  readonly lastLines: Int32Array;
  readonly worth: Float64Array;
  readonly least: number;
}

/** The lines with the most of some terms, by rarity, and what the best has. A line needs `least` of them. */
export function findPromisingLines(reader: Reader, file: number, places: ReadonlySet<number>, least: number) {
  const matches = reader.findMatches(file);
  const { worth } = reader;
  const lastLines = new Int32Array(worth.length).fill(NOT_WANTED);
  for (const place of places) lastLines[place] = 0;

  const worths = new Float64Array(matches.hitsThrough.length);
  const lines = selectBest(weighLines(matches, { lastLines, worth, least }, worths), worths, MAX_LINES);
  return { lines, worth: worths[lines[0] ?? 0] ?? 0 };
}

/** Gives the lines that have enough terms, and notes their worths. It makes no calls, so V8 compiles it quickly. */
function weighLines(
  { hits, hitsThrough }: Matches,
  { lastLines, worth, least }: Wanted,
  worths: Float64Array,
) {
  const lines: number[] = [];
  let at = 0;
  for (let line = 1; line < hitsThrough.length; line++) {
    const end = hitsThrough[line] ?? 0;
    if (end - at < least) at = end;
    let held = 0;
    let total = 0;
    for (; at < end; at++) {
      const place = hits[at] ?? 0;
      if ((lastLines[place] ?? line) >= line) continue;
      lastLines[place] = line;
      total += worth[place] ?? 0;
      held++;
    }
    if (held < least) continue;
    lines.push(line);
    worths[line] = total;
  }
  return lines;
}
