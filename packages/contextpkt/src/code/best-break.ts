/** These finish a statement or an entry. */
const CLOSES = /^\s*(?:[)\]}]+[,;]?|end)\s*$/;
/** These go on with one, so no excerpt should start there. */
const GOES_ON = /^\s*(?:[)\]}.]|(?:end|else|elif|except|catch|finally)\b)/;
/** Both are in columns, and less than any indent. */
const COSTS = { heading: -0.5, noBlankLine: 0.5 };

/**
 * Where to cut a long run of lines: the last line of the first part. It is before a heading, or else before the
 * least indented line that follows a blank one or a closing bracket. Of equals, the last.
 */
export function findBestBreak(lines: readonly string[], least: number, most: number): number {
  let best = { line: most, cost: Number.POSITIVE_INFINITY };
  for (let line = least; line <= most; line++) {
    const cost = rateBreak(lines[line - 1] ?? "", lines[line] ?? "");
    if (cost !== undefined && cost <= best.cost) best = { line, cost };
  }
  return best.line;
}

function rateBreak(before: string, after: string): number | undefined {
  const isAtBlank = before.trim() === "";
  if (!isAtBlank && !CLOSES.test(before)) return undefined;
  const indent = after.search(/\S/);
  if (indent === -1 || GOES_ON.test(after)) return undefined;
  if (!isAtBlank) return indent + COSTS.noBlankLine;
  return after.startsWith("#") ? COSTS.heading : indent;
}
