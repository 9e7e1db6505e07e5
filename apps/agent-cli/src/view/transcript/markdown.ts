import { diffLines, paint, plain } from "@gromit/terminal/inline";
import { markFencedLines } from "@gromit/text";

const INLINE = /(`[^`]+`|\*\*[^*]+\*\*)/;

type MarkdownLine = ReturnType<typeof markFencedLines>[number];

/** Each line of the source by itself, so that text which is still arriving looks as it will when it is whole. */
export function markLines(text: string): MarkdownLine[] {
  return markFencedLines(text.trimStart().split(/\r?\n/));
}

export function paintMarkdown(lines: readonly MarkdownLine[]): string[] {
  return lines.flatMap(({ line, kind, language }) => {
    if (kind === "opening-fence" || kind === "closing-fence") return [];
    if (kind === "code") return `  ${language === "diff" ? diffLines(line).join("") : paint("cyan", line)}`;
    return /^#{1,6} /.test(line)
      ? paint("bold", line.replace(/^#+ /, ""))
      : paintInline(line.replace(/^(\s*)[-*] /, "$1• "));
  });
}

function paintInline(line: string): string {
  const styled = (part: string) =>
    part.startsWith("`") ? paint("cyan", part.slice(1, -1)) : paint("bold", part.slice(2, -2));
  return line
    .split(INLINE)
    .map((part, at) => (at % 2 === 1 ? styled(part) : plain(part)))
    .join("");
}
