export interface Snippet {
  readonly script: string;
  readonly start_line: number;
  readonly end_line: number;
  /** It is inside a sentence, where it may be only a name. */
  readonly isSpan: boolean;
}

const FENCE = /^\s*(`{3,}|~{3,})\s*([\w-]*)/;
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
export function snippetsOf(text: string): Snippet[] {
  const lines = text
    .replace(COMMENT, (comment) => (comment.endsWith("-->") ? comment.replace(/.+/g, "") : comment))
    .split("\n");
  const snippets: Snippet[] = [];
  let introduction = "";
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const [, fence, language = ""] = FENCE.exec(line) ?? [];
    const isIndented =
      /^(?: {3}|\t)/.test(line) && lines[at - 1]?.trim() === "" && !LISTED.test(line) && !line.includes("`");
    if (!fence && !isIndented) {
      for (const span of spansOf(line, `${lines[at - 1] ?? ""} `, at + 1)) snippets.push(span);
      introduction = line.trim() || introduction;
      continue;
    }
    const first = fence ? at + 1 : at;
    const isEnd = (each: string) =>
      fence ? each.trim().startsWith(fence) : /^ ?\S/.test(each) || FENCE.test(each);
    let end = first;
    while (end < lines.length && !isEnd(lines[end] ?? "")) end++;
    const body = lines.slice(first, end).join("\n").trimEnd();
    if (body && SHELLS.test(language) && !FORBIDS.test(lastSentence(introduction))) {
      snippets.push({
        script: typedIn(body),
        start_line: first + 1,
        end_line: first + body.split("\n").length,
        isSpan: false,
      });
    }
    at = fence ? end : Math.max(at, end - 1);
  }
  return snippets;
}

function spansOf(line: string, lineBefore: string, number: number): Snippet[] {
  const isListed = LISTED.test(line);
  const above = isListed ? "" : lineBefore.slice(-MAX_SENTENCE_LENGTH);
  return [...line.matchAll(/(`{1,2})([^`]+)\1/g)].flatMap(({ 2: script = "", index }) => {
    const before = lastSentence(above + line.slice(Math.max(0, index - MAX_SENTENCE_LENGTH), index));
    const sinceLastSpan = before.slice(before.lastIndexOf("`") + 1);
    const isCommand = script.includes(" ") ? true : /\brun:? $/i.test(before);
    const isStated =
      isCommand && (isListed || INSTRUCTS.test(sinceLastSpan) || LEADS_TO_COMMAND.test(before));
    return isStated && !FORBIDS.test(before)
      ? [{ script: typedIn(script), start_line: number, end_line: number, isSpan: true }]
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
function typedIn(block: string): string {
  const lines = block.replace(/(?:(?<!\s)\s+)?\\\n\s*/g, " ").split("\n");
  const prompted = lines.flatMap((line) => /^\s*[$%>] (.*)/.exec(line)?.[1] ?? []);
  const isWarning = (line = "") => FORBIDS.test(/#.*/.exec(line)?.[0] ?? "");
  return (prompted.length > 0 ? prompted : lines)
    .filter(
      (line, at, all) => !isWarning(line) && !(all[at - 1]?.trim().startsWith("#") && isWarning(all[at - 1])),
    )
    .join("\n");
}
