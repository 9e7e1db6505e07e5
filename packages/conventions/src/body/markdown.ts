const FENCE = /^\s*(?:[-*+>]\s+|\d+[.)]\s+)*(`{3,}|~{3,})/;

function parseFence(line: string): { fence: string; rest: string } | undefined {
  const [start, fence] = FENCE.exec(line) ?? [];
  if (!start || !fence) return undefined;
  const rest = line.slice(start.length);
  const isCodeSpan = fence.startsWith("`") && rest.includes("`");
  return isCodeSpan ? undefined : { fence, rest };
}

/** Each line, and whether it is in a fenced block. */
function* linesOf(text: string): Generator<{ line: string; isCode: boolean }> {
  let open: string | undefined;
  for (const line of text.split("\n")) {
    const { fence, rest = "" } = parseFence(line) ?? {};
    yield { line, isCode: open !== undefined || fence !== undefined };
    if (open === undefined) open = fence;
    else if (fence?.startsWith(open) && rest.trim() === "") open = undefined;
  }
}

/** Takes out comments that start a line, which are notes for people. One that is never closed stays. */
export function withoutComments(text: string): string {
  const kept: string[] = [];
  let comment: string[] = [];
  for (const { line, isCode } of linesOf(text)) {
    if (comment.length === 0 && (isCode || !line.trimStart().startsWith("<!--"))) kept.push(line);
    else if (!line.includes("-->")) comment.push(line);
    else {
      const rest = line.slice(line.indexOf("-->") + 3).replace(/^(?:\s*<!--.*?-->)+/, "");
      if (rest.trim() !== "") kept.push(rest.trimStart());
      comment = [];
    }
  }
  return [...kept, ...comment].join("\n");
}

/** What follows each `@` that starts a word, and what Kiro's `#[[file:…]]` names, outside code. */
export function importsIn(text: string): string[] {
  const found = [...linesOf(text)]
    .filter(({ line, isCode }) => !isCode && /@|#\[\[/.test(line))
    .flatMap(({ line }) => [
      ...line
        .replace(/(?<!`)(`+)[^`]+\1/g, " ")
        .matchAll(/(?<=^|[\s(*_])@((?:\\ |[^\s@])+)|#\[\[file:([^[\]]+)\]\]/g),
    ]);
  return [...new Set(found.map(([, word, kiro]) => (word ?? kiro ?? "").replaceAll("\\ ", " ")))];
}
