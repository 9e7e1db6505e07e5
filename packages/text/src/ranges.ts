type LineRange = readonly [start: number, end: number];

/** In order, and with those that overlap or touch joined. Both ends are included. */
export function mergeRanges(ranges: readonly LineRange[]): LineRange[] {
  const merged: [number, number][] = [];
  for (const [start, end] of ranges.toSorted((left, right) => left[0] - right[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1] + 1) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** The innermost of an outline's definitions that holds a line. An outline lists those around it first. */
export function findDefinitionAt<Found extends { readonly start_line: number; readonly end_line: number }>(
  definitions: readonly Found[],
  line: number,
): Found | undefined {
  return definitions.findLast(({ start_line, end_line }) => start_line <= line && line <= end_line);
}
