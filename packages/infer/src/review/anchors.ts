import type { Evidence } from "@gromit/fact/contract";
import { shortHash } from "@gromit/fact/internal/plain";
import { joinLines, splitLines } from "@gromit/text/internal";
import type { Anchor } from "../contract.js";

/** `text` is the file as it was when it was cited. */
export function anchorOf(evidence: Evidence, text: string): Anchor {
  const lines = splitLines(text);
  const { length } = joinLines(lines, evidence.start_line, evidence.end_line);
  const starts = findStartLines(evidence, length, lines);
  return { length, copies: starts.length, which: Math.max(0, starts.indexOf(evidence.start_line)) };
}

/** Where the cited lines are in `text` now. Undefined if they have changed. */
export function followEvidence(evidence: Evidence, anchor: Anchor, text: string): Evidence | undefined {
  return followInLines(evidence, anchor, splitLines(text));
}

export function followInLines(
  evidence: Evidence,
  anchor: Anchor,
  lines: readonly string[],
): Evidence | undefined {
  const { start_line, end_line } = evidence;
  const starts = findStartLines(evidence, anchor.length, lines);
  const distance = (start: number) => Math.abs(start - start_line);
  const [nearest] = starts.toSorted((left, right) => distance(left) - distance(right));
  const start = starts.length === anchor.copies ? starts[anchor.which] : nearest;
  // With a copy gone, that may be the very one that was cited.
  if (start === undefined || (starts.length < anchor.copies && start !== start_line)) return undefined;
  return { ...evidence, start_line: start, end_line: start + end_line - start_line };
}

/** Only runs of lines with the right length are hashed. */
function findStartLines(
  { start_line, end_line, hash }: Evidence,
  length: number,
  all: readonly string[],
): number[] {
  const lines = all.length > 0 ? all : [""];
  const count = end_line - start_line + 1;
  const starts: number[] = [];
  let size = -1;
  for (const [at, line] of lines.entries()) {
    size += line.length - (lines[at - count]?.length ?? -1);
    const start = at + 2 - count;
    if (start >= 1 && size === length && shortHash(joinLines(lines, start, at + 1)) === hash)
      starts.push(start);
  }
  return starts;
}
