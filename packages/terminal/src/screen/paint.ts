import { styleText } from "node:util";
import { printable } from "@gromit/text/internal";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

type Style = Parameters<typeof styleText>[0];

const DIFF_STYLES: readonly (readonly [RegExp, Style])[] = [
  [/^(?:diff |--- |\+\+\+ |new file|deleted file|rename )/, "dim"],
  [/^@@/, "cyan"],
  [/^\+/, "green"],
  [/^-/, "red"],
];

/** Text that a terminal will show, and not obey. */
export const plain = (text: string) => printable(text.replaceAll("\r\n", "\n")).replaceAll("\t", "  ");

/** Without colour, emphasis still shows what is selected. */
export function paint(style: Style, text: string): string {
  const isEmphasis = style === "bold" || style === "inverse";
  if (process.env.NO_COLOR && !isEmphasis) return plain(text);
  // Each line is painted by itself, since only some of them may be drawn.
  return plain(text)
    .split("\n")
    .map((line) => styleText(style, line, { validateStream: false }))
    .join("\n");
}

export function wrap(lines: readonly string[], width: number): string[] {
  return splitRows(lines).flatMap((line) =>
    fitsRow(line, width) ? line : wrapAnsi(line, Math.max(1, width), { hard: true, trim: false }).split("\n"),
  );
}

export const splitRows = (lines: readonly string[]) => lines.flatMap((line) => line.split("\n"));

/** Wrapping is slow, and most lines need none. */
export const fitsRow = (line: string, width: number) =>
  line.length * 2 <= width || stringWidth(line) <= width;

export function diffLines(diff: string): string[] {
  return plain(diff)
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => {
      const [, style] = DIFF_STYLES.find(([pattern]) => pattern.test(line)) ?? [];
      return style ? paint(style, line) : line;
    });
}
