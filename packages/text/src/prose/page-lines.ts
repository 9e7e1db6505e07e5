import { markFencedLines } from "../fences.js";
import { convertAsciiDoc } from "./asciidoc.js";

export interface PageLine {
  /** Empty for what a reader of the rendered page doesn't see. */
  readonly text: string;
  readonly isCode: boolean;
}

const MARKDOWN_FILE = /\.(?:md|mdx|markdown)$/i;
const ASCIIDOC_FILE = /\.(?:adoc|asciidoc|asc)$/i;
const FRONT_MATTER = /^(---|\+\+\+)\n(?=[\w#])(?:.*\n){1,60}?\1(?=\n|$)/;
const COMMENT = /<!--.*?(?:-->|$)/gs;
const DIRECTIVE = /^\s*\.\.(?: +([\w-]+)::| |$)/;
const CALLOUT_DIRECTIVE = /^(?:note|warning|important|attention|caution|danger|tip|hint|admonition)$/;
const CODE_DIRECTIVE = /^(?:code|code-block|sourcecode|parsed-literal)$/;

/** A page in Markdown, reStructuredText, AsciiDoc or plain text, as lines of Markdown that keep their places. */
export function readPageLines(page: string, path: string): PageLine[] {
  const source = page.split("\n").map((line) => line.replaceAll("\u00a0", " ").trimEnd());
  const lines = source.join("\n").replace(FRONT_MATTER, blankText).split("\n");
  if (isAsciiDoc(path)) return markCode(convertAsciiDoc(lines), { hasTildeFences: false });
  if (MARKDOWN_FILE.test(path)) return hideComments(markCode(lines, { hasTildeFences: true }));
  // In reStructuredText, tildes underline a title.
  return resolveDirectives(hideComments(markCode(lines, { hasTildeFences: false })));
}

export function isAsciiDoc(path: string): boolean {
  return ASCIIDOC_FILE.test(path);
}

export function measureIndent(line: string): number {
  return (/^[ \t]*/.exec(line)?.[0] ?? "").replaceAll("\t", "    ").length;
}

function blankText(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

function markCode(lines: readonly string[], { hasTildeFences }: { hasTildeFences: boolean }): PageLine[] {
  const marked = markFencedLines(hasTildeFences ? lines : lines.map((line) => line.replaceAll("~", "=")));
  return lines.map((line, index) => {
    const kind = marked[index]?.kind;
    return { text: kind === "text" || kind === "code" ? line : "", isCode: kind !== "text" };
  });
}

function hideComments(lines: readonly PageLine[]): PageLine[] {
  const prose = lines.map(({ text, isCode }) => (isCode ? "" : text)).join("\n");
  const shown = prose.replace(COMMENT, blankText).split("\n");
  return lines.map((line, index) => (line.isCode ? line : { ...line, text: shown[index]?.trimEnd() ?? "" }));
}

/** In reStructuredText, what is indented below a directive or below `::` is code, a callout, or not text at all. */
function resolveDirectives(lines: readonly PageLine[]): PageLine[] {
  let body: { readonly indent: number; readonly directive: string } | undefined;
  return lines.map((line) => {
    const { text } = line;
    if (line.isCode || text === "") return line;
    if (body && measureIndent(text) > body.indent) {
      if (CALLOUT_DIRECTIVE.test(body.directive)) return { text: `> [!NOTE] ${text.trim()}`, isCode: false };
      const isCode = CODE_DIRECTIVE.test(body.directive) && !/^\s*:[\w-]+:/.test(text);
      return { text: isCode ? text : "", isCode };
    }
    const directive = DIRECTIVE.exec(text);
    if (directive) {
      const [start, name = ""] = directive;
      body = { indent: measureIndent(text), directive: name };
      const isCallout = CALLOUT_DIRECTIVE.test(name);
      return { text: isCallout ? `> [!NOTE]${text.slice(start.length)}` : "", isCode: false };
    }
    const textIndent = /^\s*(?:(?:[-*+]|[\d#]+\.) +)?/.exec(text)?.[0].length ?? 0;
    body = text.endsWith("::") ? { indent: textIndent, directive: "code" } : undefined;
    return body ? { text: text.trim() === "::" ? "" : text.slice(0, -1), isCode: false } : line;
  });
}
