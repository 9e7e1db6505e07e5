/** A final line feed ends the last line; it doesn't start another. */
export function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** The line, counted from 1, that holds the character at `offset`. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** The text of a range of lines, counted from 1, both ends included. */
export function joinLines(lines: readonly string[], start: number, end: number): string {
  return lines.slice(start - 1, end).join("\n");
}
