import type { Edit } from "../contract.js";

/** The ending of the line at `at`, or else of the one before it. */
export function endingNear(lines: readonly string[], at: number): string {
  const ended = [at, at - 1, at - 2].map((each) => lines[each]).find((line) => line?.endsWith("\n"));
  return ended?.endsWith("\r\n") ? "\r\n" : "\n";
}

/** Ends each new line as the line that it replaces ends, or else as the line before it. */
export function matchLineEnds({ start, remove, insert }: Edit, lines: readonly string[]): Edit {
  const ended = insert.map((line, nth) => {
    const model = Math.max(0, start + Math.min(nth, remove - 1));
    return line.replace(/\r?\n$/, endingNear(lines, model));
  });
  return { start, remove, insert: ended };
}
