/** A statement's physical lines, joined by brackets, backslashes and long strings. */
export interface LogicalLine {
  readonly indent: number;
  readonly line: number;
  readonly endLine: number;
  /** Without the indent. */
  readonly text: string;
}

/** A long string that is never closed counts as short ones. An escaped quote opens none. */
const STRINGS = [
  /"(?<!\\")""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*"""/,
  /'(?<!\\')''[^'\\]*(?:(?:\\[\s\S]|'(?!''))[^'\\]*)*'''/,
  /"(?<!\\")[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"/,
  /'(?<!\\')[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'/,
];
/** What can change where a line ends. */
const TOKEN = new RegExp([/[\n([{)\]}]|#.*|\\\n/, ...STRINGS].map(({ source }) => source).join("|"), "g");
const INDENT = /[ \t\f]*/y;
/** These can't be inside brackets, so a bracket that was left open spoils nothing from here on. */
const STATEMENT = /[ \t]*(?:(?:async +)?def|class|import|from [\w.]+ import) /y;

/** Leaves out blank lines. A line that is only a comment counts. */
export function logicalLines(source: string): LogicalLine[] {
  const text = `${source}\n`;
  const lines: LogicalLine[] = [];
  let [start, line, endLine, depth] = [0, 1, 1, 0];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: token, index } = match;
    if (token !== "\n") {
      if (token.length > 1) endLine += countLineFeeds(token);
      else if (token !== "#") depth = Math.max(0, depth + ("([{".includes(token) ? 1 : -1));
      continue;
    }
    if (depth === 0 || index + 1 === text.length || measureMatch(STATEMENT, text, index + 1) > 0) {
      const indent = measureMatch(INDENT, text, start);
      if (start + indent < index)
        lines.push({ indent, line, endLine, text: text.slice(start + indent, index) });
      start = index + 1;
      line = endLine + 1;
      depth = 0;
    }
    endLine++;
  }
  return lines;
}

function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The line with its comments and the content of its strings taken out. Line feeds outside them stay. */
export function getCode({ text }: LogicalLine): string {
  return text.replace(TOKEN, (token) => (/^["']/.test(token) ? '""' : /^[#\\]/.test(token) ? " " : token));
}

export function removeComments({ text }: LogicalLine): string {
  return text.includes("#") ? text.replace(TOKEN, (token) => (token.startsWith("#") ? "" : token)) : text;
}

function measureMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex - at : 0;
}
