import { cutText } from "@gromit/text";
import { isFailureLine } from "../proof/failure-lines.js";

/** Of the room. The end of a command's output is often what matters, such as a test's summary. */
const SHARES = { command: { head: 0.2, failures: 0.4 }, other: { head: 0.7, failures: 0 } };
const CONTEXT = { before: 2, after: 8 };
const MAX_LINE = 500;
/** What it costs to say that some lines are left out. */
const MARK_LENGTH = 35;

const markCut = (length: number) => `[${length} characters left out]`;

/** At most about `most` characters of a text: its start, its end, and of a command, the failures in between. */
export function cutOutput(text: string, { most, isCommand }: { most: number; isCommand: boolean }): string {
  if (text.length <= most) return text;
  const shares = isCommand ? SHARES.command : SHARES.other;
  const head = cutText(text, Math.floor(most * shares.head));
  const takeTail = (length: number) => text.slice(-Math.floor(length)).replace(/^[^\n]*\n(?=.)/s, "");
  const tail = takeTail(most * (1 - shares.head - shares.failures));
  const middle =
    isCommand && keepFailures(text.slice(head.length, text.length - tail.length), most * shares.failures);
  if (middle) return `${head}\n${middle}\n${tail}`;

  const longTail = takeTail(most - head.length);
  const leftOut = text.length - head.length - longTail.length;
  return `${head}\n[${leftOut} characters left out; ask for a smaller part]\n${longTail}`;
}

/** The first lines that tell of a failure, each with those around it. Undefined if there are none. */
function keepFailures(text: string, room: number): string | undefined {
  const lines = text.split("\n").map((line) => ({ length: line.length + 1, text: line.slice(0, MAX_LINE) }));
  const kept = new Set<number>();
  const byWordToo = !lines.some((line) => isFailureLine(line.text, { byWordToo: false }));
  let left = room;
  for (const [at, line] of lines.entries()) {
    if (left <= 0) break;
    if (!isFailureLine(line.text, { byWordToo })) continue;
    left -= MARK_LENGTH;
    for (let near = Math.max(0, at - CONTEXT.before); near <= at + CONTEXT.after && left > 0; near++) {
      if (!kept.has(near)) left -= Math.min(MAX_LINE, lines[near]?.length ?? 0);
      kept.add(near);
    }
  }
  if (kept.size === 0) return undefined;

  const parts: string[] = [];
  let skipped = 0;
  for (const [at, line] of lines.entries()) {
    if (kept.has(at)) parts.push(...(skipped > 0 ? [markCut(skipped)] : []), line.text);
    skipped = kept.has(at) ? 0 : skipped + line.length;
  }
  return [...parts, ...(skipped > 0 ? [markCut(skipped)] : [])].join("\n");
}
