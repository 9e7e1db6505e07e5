import { type MarkdownLine, markFencedLines } from "@gromit/text";

export interface Snippet {
  readonly script: string;
  readonly start_line: number;
  readonly end_line: number;
  /** It is inside a sentence, where it may be only a name. */
  readonly isSpan: boolean;
}

/** Positions count lines from 0. */
interface CodeBlock {
  readonly language: string;
  readonly firstLine: number;
  readonly code: string;
  /** Where the text after it starts. */
  readonly nextLine: number;
}

const SHELLS = /^(?:|sh|bash|zsh|shell|console|shell-session|sh-session|text|terminal)$/i;
const FORBIDS =
  /\b(?:never|don['’]t|do not|avoid|instead of|rather than|must not|no longer|deprecated)\b|❌/i;
const INSTRUCTS = /\b(?:run|running|execute)\b/i;
const LEADS_TO_COMMAND = /(?:\b(?:with|using|use|via|and)|:[^\w:]*) $/i;
/** One that is never closed matches to the end, so that the end is searched for only once. */
const COMMENT = /<!--.*?(?:-->|$)/gs;
const MAX_SENTENCE_LENGTH = 1000;
const LISTED = /^\s*(?:[-*+|]|\d+\.)\s/;

/** The shell blocks and code spans of a Markdown or reStructuredText page, but for those that it warns against. */
export function findSnippets(text: string): Snippet[] {
  const visible = text.replace(COMMENT, (comment) =>
    comment.endsWith("-->") ? comment.replace(/.+/g, "") : comment,
  );
  const lines = markFencedLines(visible.split("\n"));
  const snippets: Snippet[] = [];
  let introduction = "";
  let index = 0;
  while (index < lines.length) {
    const block = readFencedBlock(lines, index) ?? readIndentedBlock(lines, index);
    if (block) {
      const isShell = block.code !== "" && SHELLS.test(block.language);
      if (isShell && !FORBIDS.test(lastSentence(introduction))) snippets.push(toSnippet(block));
      index = block.nextLine;
    } else {
      const line = lines[index]?.line ?? "";
      for (const span of findCodeSpans(line, `${lines[index - 1]?.line ?? ""} `, index + 1))
        snippets.push(span);
      introduction = line.trim() || introduction;
      index++;
    }
  }
  return snippets;
}

function readFencedBlock(lines: readonly MarkdownLine[], start: number): CodeBlock | undefined {
  const opening = lines[start];
  if (opening?.kind !== "opening-fence") return undefined;
  const firstLine = start + 1;
  let end = firstLine;
  while (lines[end]?.kind === "code") end++;
  return {
    language: opening.language ?? "",
    firstLine,
    code: joinCode(lines, firstLine, end),
    nextLine: end + 1,
  };
}

/** Three spaces are enough, as in reStructuredText. */
function readIndentedBlock(lines: readonly MarkdownLine[], start: number): CodeBlock | undefined {
  const line = lines[start]?.line ?? "";
  const isIndented = /^(?: {3}|\t)/.test(line) && lines[start - 1]?.line.trim() === "";
  if (!isIndented || LISTED.test(line) || line.includes("`")) return undefined;
  const continuesBlock = (next?: MarkdownLine) => next?.kind === "text" && !/^ ?\S/.test(next.line);
  let end = start + 1;
  while (continuesBlock(lines[end])) end++;
  return { language: "", firstLine: start, code: joinCode(lines, start, end), nextLine: end };
}

function joinCode(lines: readonly MarkdownLine[], start: number, end: number): string {
  return lines
    .slice(start, end)
    .map(({ line }) => line)
    .join("\n")
    .trimEnd();
}

function toSnippet({ code, firstLine }: CodeBlock): Snippet {
  return {
    script: keepTypedLines(code),
    start_line: firstLine + 1,
    end_line: firstLine + code.split("\n").length,
    isSpan: false,
  };
}

function findCodeSpans(line: string, lineBefore: string, number: number): Snippet[] {
  const isListed = LISTED.test(line);
  const above = isListed ? "" : lineBefore.slice(-MAX_SENTENCE_LENGTH);
  return [...line.matchAll(/(`{1,2})([^`]+)\1/g)].flatMap(({ 2: script = "", index }) => {
    const before = lastSentence(above + line.slice(Math.max(0, index - MAX_SENTENCE_LENGTH), index));
    const sinceLastSpan = before.slice(before.lastIndexOf("`") + 1);
    const isCommand = script.includes(" ") ? true : /\brun:? $/i.test(before);
    const isStated =
      isCommand && (isListed || INSTRUCTS.test(sinceLastSpan) || LEADS_TO_COMMAND.test(before));
    return isStated && !FORBIDS.test(before)
      ? [{ script: keepTypedLines(script), start_line: number, end_line: number, isSpan: true }]
      : [];
  });
}

function lastSentence(text: string): string {
  return (
    text
      .slice(-MAX_SENTENCE_LENGTH)
      .split(/[.;!?] (?=\S)/)
      .at(-1) ?? ""
  );
}

/** Where there are prompts, the other lines are output. A line that its comment warns against goes too. */
function keepTypedLines(block: string): string {
  const lines = block.replace(/(?:(?<!\s)\s+)?\\\n\s*/g, " ").split("\n");
  const prompted = lines.flatMap((line) => /^\s*[$%>] (.*)/.exec(line)?.[1] ?? []);
  const isWarning = (line = "") => FORBIDS.test(/#.*/.exec(line)?.[0] ?? "");
  return (prompted.length > 0 ? prompted : lines)
    .filter(
      (line, at, all) => !isWarning(line) && !(all[at - 1]?.trim().startsWith("#") && isWarning(all[at - 1])),
    )
    .join("\n");
}
