import { abbreviate, listSome } from "@gromit/text/internal";
import { type Hunk, keepSide } from "../parse/hunk.js";
import { cutOff, refuse } from "../refuse.js";

const CONTEXT = 3;

/** Lines are compared without what editors and models drop unseen. */
export const toComparable = (line: string) => line.replace(/^\ufeff/, "").trimEnd();

/** Where each copy of `wanted` starts. In linear time, since a file may repeat one line a million times. */
export function findRuns(keys: readonly string[], wanted: readonly string[]): number[] {
  const fallback = [0];
  const advance = (matched: number, key?: string): number => {
    let length = matched;
    while (length > 0 && wanted[length] !== key) length = fallback[length - 1] ?? 0;
    return wanted[length] === key ? length + 1 : 0;
  };
  for (let at = 1; at < wanted.length; at++) fallback[at] = advance(fallback[at - 1] ?? 0, wanted[at]);

  const starts: number[] = [];
  let matched = 0;
  for (const [at, key] of keys.entries()) {
    matched = advance(matched, key);
    if (matched === wanted.length) starts.push(at + 1 - matched);
  }
  return starts;
}

/** The one place where a hunk's old lines are. `name` is for messages. */
export function place(hunk: Hunk, keys: readonly string[], name: string): number {
  const wanted = keepSide(hunk.lines, "old").map(({ text }) => toComparable(text));
  if (hunk.lines.length === 0) throw cutOff(`${name} is empty`);
  if (wanted.length === 0 && keys.length > 0)
    throw refuse(`There is no context in ${name}.`, "Put a few unchanged lines around the added ones.");
  const mustEndFile = hunk.unended.old || hunk.unended.new;
  const starts = (wanted.length === 0 ? [0] : findRuns(keys, wanted)).filter(
    (start) => !mustEndFile || start + wanted.length === keys.length,
  );
  const [start] = starts;
  if (start === undefined) throw mismatch(wanted, keys, name);
  if (starts.length > 1) {
    const places = listSome(
      starts.slice(0, 100).map((at) => String(at + 1)),
      5,
    );
    throw refuse(
      `The lines of ${name} match more than once, at lines ${places}.`,
      "Add context until only one place fits.",
    );
  }
  if (hunk.isOpenEnded && seemsCut(hunk, keys.length - start))
    throw cutOff(`${name} has fewer lines than its header counts`);
  return start;
}

/**
 * A last hunk that is shorter than its header was miscounted or cut. It is taken as whole only if
 * the missing lines couldn't be another change with its context. `rest` counts the file from the hunk on.
 */
function seemsCut({ lines, claimed }: Hunk, rest: number): boolean {
  if (lines.every(({ sign }) => sign === " ")) return true;
  if (!claimed) return false;
  const old = keepSide(lines, "old").length;
  const lacking = Math.max(claimed.old - old, claimed.new - keepSide(lines, "new").length);
  if (lacking <= 0) return false;
  const trailing = lines.length - 1 - lines.findLastIndex(({ sign }) => sign !== " ");
  if (claimed.old > rest) return trailing === 0 && old < rest;
  const leading = lines.findIndex(({ sign }) => sign !== " ");
  return trailing < Math.max(CONTEXT, leading) || lacking > CONTEXT || claimed.old === rest;
}

/** Names the first line that differs, where the most lines agree. */
function mismatch(wanted: readonly string[], keys: readonly string[], name: string): Error {
  const remedy = "Copy the context and the removed lines exactly from the file, and leave none out.";
  let [low, high] = [0, wanted.length];
  while (low < high) {
    const length = Math.ceil((low + high) / 2);
    if (findRuns(keys, wanted.slice(0, length)).length > 0) low = length;
    else high = length - 1;
  }
  const quote = (line = "") => JSON.stringify(/^\s*/.exec(line)?.[0].slice(0, 40) + abbreviate(line, 160));
  if (low === wanted.length) return refuse(`The file goes on where ${name} says that it ends.`, remedy);
  if (low === 0) return refuse(`The first line of ${name} is not in the file: ${quote(wanted[0])}.`, remedy);
  const at = (findRuns(keys, wanted.slice(0, low))[0] ?? 0) + low;
  const found = at < keys.length ? `line ${at + 1} is ${quote(keys[at])}` : "the file ends";
  return refuse(`The lines of ${name} don't match: it has ${quote(wanted[low])} where ${found}.`, remedy);
}
