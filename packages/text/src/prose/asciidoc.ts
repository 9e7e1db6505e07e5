import { matchAny } from "../patterns.js";

const ATTRIBUTE = /^:([\w-]+): +(\S.*)/;
const CODE_DELIMITER = /^(?:-{4,}|\.{4,}|\+{4,})$/;
const COMMENT_DELIMITER = /^\/{4,}$/;
const CALLOUT = /^\[(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]$/;
const NOT_TEXT = matchAny([
  // Attributes, comments and directives.
  /^(?::!?[\w-]+!?:(?: |$)|\/\/|(?:ifn?def|ifeval|endif|include|image|toc)::)/,
  // A block's options, title and delimiters.
  /^(?:\[.*\]$|\.[^\s.]|(?:={4,}|\*{4,}|_{4,}|\|={3,}|--|\+)$)/,
]);
const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/\bimage:[^\s[]{1,500}\[[^\]]{0,500}\]/g, ""],
  [/\b(?:link:|xref:|(?=https?:))([^\s[]{1,500})\[([^\]^]{1,300})\^?\]/g, "[$2]($1)"],
  [/<<[^,<>]{1,100}, ?([^<>]{1,200})>>/g, "$1"],
  [/^(?:\[\[[\w-]+\]\])?([^\s:][^:]{0,80})::(?: +|$)/, "**$1**: "],
  [/^\*{2,5} /, "  - "],
  [/^\. /, "1. "],
  [/^\.{2,5} /, "  1. "],
];

/** An AsciiDoc page as Markdown, with every line in its place. */
export function convertAsciiDoc(lines: readonly string[]): string[] {
  const attributes = new Map<string, string>();
  let delimiter: string | undefined;
  let isInHeader = false;

  return lines.map((line) => {
    if (delimiter) {
      const isComment = COMMENT_DELIMITER.test(delimiter);
      if (line !== delimiter) return isComment ? "" : line;
      delimiter = undefined;
      return isComment ? "" : "```";
    }
    if (CODE_DELIMITER.test(line) || COMMENT_DELIMITER.test(line)) {
      delimiter = line;
      return COMMENT_DELIMITER.test(line) ? "" : "```";
    }
    const [, name, value] = ATTRIBUTE.exec(line) ?? [];
    if (name && value) attributes.set(name, value.slice(0, 200));
    // The lines right below the title give its author and revision.
    const isByline = isInHeader && line !== "" && !/\w\.$/.test(line) && !line.startsWith("=");
    isInHeader = isByline || line.startsWith("= ");
    if (CALLOUT.test(line)) return "> [!NOTE]";
    if (isByline || NOT_TEXT.test(line)) return "";
    const expanded = line.replace(/\{([\w-]+)\}/g, (reference, key) => attributes.get(key) ?? reference);
    const headed = expanded.replace(/^={1,6}(?= )/, (marks) => "#".repeat(marks.length));
    return REWRITES.reduce((text, [pattern, markdown]) => text.replace(pattern, markdown), headed);
  });
}
