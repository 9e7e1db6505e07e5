/** For the place of each opening bracket, that of its closing one. `code` has its comments and strings blanked. */
export function pairBrackets(code: string): Map<number, number> {
  const closers = new Map<number, number>();
  const open: Record<string, number[]> = { "(": [], "{": [] };
  for (const { 0: mark, index } of code.matchAll(/[(){}]/g)) {
    if (mark === "(" || mark === "{") open[mark]?.push(index);
    else {
      const opener = open[mark === ")" ? "(" : "{"]?.pop();
      if (opener !== undefined) closers.set(opener, index);
    }
  }
  return closers;
}

export type Edit = readonly [start: number, end: number, replacement: string];

/** An edit that starts inside an earlier one is dropped. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const [start, end, replacement] of edits.toSorted((left, right) => left[0] - right[0])) {
    if (start < copied) continue;
    result += text.slice(copied, start) + replacement;
    copied = end;
  }
  return result + text.slice(copied);
}
