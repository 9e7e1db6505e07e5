import { styleText } from "node:util";
import { printable } from "@gromit/text/internal";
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
  return process.env.NO_COLOR && !isEmphasis
    ? plain(text)
    : styleText(style, plain(text), { validateStream: false });
}

export function wrap(lines: readonly string[], width: number): string[] {
  return lines.flatMap((line) => wrapAnsi(line, Math.max(1, width), { hard: true, trim: false }).split("\n"));
}

export function diffLines(diff: string): string[] {
  return plain(diff)
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => {
      const [, style] = DIFF_STYLES.find(([pattern]) => pattern.test(line)) ?? [];
      return style ? paint(style, line) : line;
    });
}
