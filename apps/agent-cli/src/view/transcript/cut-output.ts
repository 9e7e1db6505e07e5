import { findMainError } from "@gromit/agent/internal";

/** A stated error and the lines after it, which often say what was expected, and where. */
const ERROR_LINES = 4;

/** A line that is kept, or how many are left out at that place. */
export type CutLine = string | { readonly omitted: number };

/** Keeps the last lines of an output, and its first error wherever that is. */
export function cutOutput(
  lines: readonly string[],
  { most, failed }: { most: number; failed?: boolean },
): CutLine[] {
  const tailStart = Math.max(0, lines.length - most);
  const error = findMainError(lines, { failed });
  const isKept = (index: number) =>
    index >= tailStart || (error !== undefined && index >= error && index < error + ERROR_LINES);

  const cut: CutLine[] = [];
  let gapStart = 0;
  for (const [index, line] of lines.entries()) {
    if (!isKept(index)) continue;
    const gap = lines.slice(gapStart, index);
    // A note takes as much room as one line does.
    cut.push(...(gap.length > 1 ? [{ omitted: gap.length }] : gap), line);
    gapStart = index + 1;
  }
  return cut;
}
