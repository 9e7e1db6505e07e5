import { markFencedLines } from "@gromit/text";

/** A prompt, or the indent of a code block. */
const CODE_START = /^\s*(?:>>>|\.\.\.|\$ |In \[|Out\[)|^(?:\t| {4})/;
const THREE_WORDS = /(?:\b[a-z']{1,30},? ){3}/i;

/** Tells what someone wrote from the code and output that they pasted. A repeated line counts once. */
export function splitProse(lines: readonly string[]): { prose: string[]; code: string[] } {
  const [prose, code] = [new Set<string>(), new Set<string>()];
  for (const { line, kind } of markFencedLines(lines)) {
    if (kind === "opening-fence" || kind === "closing-fence") continue;
    if (kind === "code" || CODE_START.test(line)) code.add(line);
    else (THREE_WORDS.test(line) || !/[=(){};]/.test(line) ? prose : code).add(line);
  }
  return { prose: [...prose], code: [...code] };
}
