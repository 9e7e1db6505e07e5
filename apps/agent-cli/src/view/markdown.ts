import { diffLines, paint, plain } from "@gromit/terminal/screen";

const FENCE = /^\s*(`{3,}|~{3,})\s*(\w*)/;
const INLINE = /(`[^`]+`|\*\*[^*]+\*\*)/;

/** Line by line, so that text which is still arriving looks as it will when it is whole. */
export function markdownLines(text: string): string[] {
  let block: { fence: string; language: string } | undefined;
  return text
    .trim()
    .split(/\r?\n/)
    .flatMap((line) => {
      const [, fence, language = ""] = FENCE.exec(line) ?? [];
      if (fence && (!block || (fence.startsWith(block.fence) && !language))) {
        block = block ? undefined : { fence, language };
        return [];
      }
      if (block) return `  ${block.language === "diff" ? diffLines(line).join("") : paint("cyan", line)}`;
      return /^#{1,6} /.test(line)
        ? paint("bold", line.replace(/^#+ /, ""))
        : inline(line.replace(/^(\s*)[-*] /, "$1• "));
    });
}

function inline(line: string): string {
  const styled = (part: string) =>
    part.startsWith("`") ? paint("cyan", part.slice(1, -1)) : paint("bold", part.slice(2, -2));
  return line
    .split(INLINE)
    .map((part, at) => (at % 2 === 1 ? styled(part) : plain(part)))
    .join("");
}
