import { findRuns, toComparable } from "@gromit/patch/internal";
import type { LineRange } from "@gromit/plan";
import { mergeRanges } from "@gromit/text/internal";

const CONTEXT = 2;
/** Past this, the lines are better asked for by their numbers. */
const MAX_CONTEXT = 24;

/** Some lines with others around them: enough, where that can be, for a hunk to match only one place. */
export function widenRanges(lines: readonly string[], ranges: readonly LineRange[]): LineRange[] {
  const keys = lines.map(toComparable);
  const widen = ([start, end]: LineRange, by: number): LineRange => [
    Math.max(1, start - by),
    Math.min(lines.length, end + by),
  ];
  const isUnique = ([start, end]: LineRange) => findRuns(keys, keys.slice(start - 1, end)).length <= 1;

  const widened = ranges
    .filter(([start, end]) => start <= Math.min(end, lines.length))
    .map((range) => {
      let context = CONTEXT;
      while (context < MAX_CONTEXT && !isUnique(widen(range, context))) context += CONTEXT;
      return widen(range, context);
    });
  return mergeRanges(widened);
}
