import type { MarkdownLine } from "./contract.js";

/** A fence may follow the marks of the lists and quotes that it is in. */
const OPENING_FENCE = /^\s*(?:[-*+>]\s+|\d+[.)]\s+)*(`{3,}|~{3,})/;
const CLOSING_FENCE = /^[\s>]*(`{3,}|~{3,})\s*$/;
const LANGUAGE = /^\s*([\w-]*)/;

interface OpenBlock {
  readonly fence: string;
  readonly language: string;
}

/**
 * Tells the lines of fenced code blocks from the rest. A block that is never closed runs to the end.
 *
 * This is for text that a hook or a query reads every time, which can't wait for a Markdown parser to load.
 * Unlike CommonMark it ignores indentation, so a carelessly indented block doesn't swallow what follows it.
 */
export function markFencedLines(lines: readonly string[]): MarkdownLine[] {
  let block: OpenBlock | undefined;
  return lines.map((line) => {
    if (!block) {
      block = parseOpeningFence(line);
      return { line, kind: block ? "opening-fence" : "text", language: block?.language };
    }
    const { fence, language } = block;
    if (CLOSING_FENCE.exec(line)?.[1]?.startsWith(fence)) block = undefined;
    return { line, kind: block ? "code" : "closing-fence", language };
  });
}

function parseOpeningFence(line: string): OpenBlock | undefined {
  const [start, fence] = OPENING_FENCE.exec(line) ?? [];
  if (!start || !fence) return undefined;
  const info = line.slice(start.length);
  const isCodeSpan = fence.startsWith("`") && info.includes("`");
  return isCodeSpan ? undefined : { fence, language: LANGUAGE.exec(info)?.[1] ?? "" };
}
