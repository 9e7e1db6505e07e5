/** How a line of comment starts, in most languages. `#include` and `#[derive]` are code. */
const COMMENT_START = /^\s*(?:\/\/|\/\*|\*(?:[\s/]|$)|#(?:\s|$))/;
/** Around a docstring, in Python, Elixir and Julia. */
const LONG_QUOTE = '"""';

/** For each line, whether it is a comment or in a docstring. A rough guess, which only affects ranking and where code is cut. */
export function markComments(lines: readonly string[]): boolean[] {
  let isInDocstring = false;
  return lines.map((line) => {
    if (!line.includes(LONG_QUOTE)) return isInDocstring || COMMENT_START.test(line);
    if (line.split(LONG_QUOTE).length % 2 === 0) isInDocstring = !isInDocstring;
    return true;
  });
}
