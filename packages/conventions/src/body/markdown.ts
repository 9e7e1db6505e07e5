import { markFencedLines } from "@gromit/text";

/** Takes out comments that start a line, which are notes for people. One that is never closed stays. */
export function withoutComments(text: string): string {
  const kept: string[] = [];
  let comment: string[] = [];
  for (const { line, kind } of markFencedLines(text.split("\n"))) {
    const startsComment = kind === "text" && line.trimStart().startsWith("<!--");
    if (comment.length === 0 && !startsComment) kept.push(line);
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
export function findImports(text: string): string[] {
  const found = markFencedLines(text.split("\n"))
    .filter(({ line, kind }) => kind === "text" && /@|#\[\[/.test(line))
    .flatMap(({ line }) => [
      ...line
        .replace(/(?<!`)(`+)[^`]+\1/g, " ")
        .matchAll(/(?<=^|[\s(*_])@((?:\\ |[^\s@])+)|#\[\[file:([^[\]]+)\]\]/g),
    ]);
  return [...new Set(found.map(([, word, kiro]) => (word ?? kiro ?? "").replaceAll("\\ ", " ")))];
}
