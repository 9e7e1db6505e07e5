import { changeBetween } from "@gromit/patch/internal";

export interface LineEdits {
  /** The lines that are new or different, from 1, both ends included. */
  readonly changed: readonly (readonly [start: number, end: number])[];
  /** The lines after which others were only taken out. */
  readonly removedAfter: readonly number[];
  /** The lines whose definitions have changed. A blank line changes none. */
  readonly touched: readonly number[];
}

export function findLineEdits(before: string, after: string): LineEdits {
  const changed: [number, number][] = [];
  const [removedAfter, touched]: [number[], number[]] = [[], []];
  const oldLines = before.split("\n");
  let shift = 0;
  for (const { start, remove, insert } of changeBetween({ path: "", before, after }).edits) {
    const lineBefore = start + shift;
    shift += insert.length - remove;
    if (insert.length > 0) changed.push([lineBefore + 1, lineBefore + insert.length]);
    else removedAfter.push(lineBefore);

    for (const [at, line] of insert.entries()) if (line.trim() !== "") touched.push(lineBefore + 1 + at);
    // Lines that weren't indented were no part of the definition above them.
    const firstRemoved = oldLines.slice(start, start + remove).find((line) => line.trim() !== "");
    if (insert.length === 0 && /^\s/.test(firstRemoved ?? "")) touched.push(lineBefore);
  }
  return { changed, removedAfter, touched };
}
