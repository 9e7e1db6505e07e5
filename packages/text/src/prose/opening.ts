import { abbreviate } from "../cut.js";
import { lineAt } from "../lines.js";

const MAX_LENGTH = 240;
/** A banner's one plain sentence. */
const CENTRED = /<p align="center">\s*([A-Z][^<>]{20,300}\.)\s*<\/p>/;
const LINK = /\[([^\]]{0,300})\](?:\([^)]{0,1000}\)|\[[^\]]{0,300}\])?/g;
const FENCED = /^(```|~~~)[\s\S]*?^\1/gm;
/** Headings, badges, HTML, lists, tables, code, callouts, directives and pointers to other pages. */
const NOT_PROSE =
  /^(?: *<|[#|:=]|[_*]*(?:See|Please|Visit|Check out|Note|Warning|This (?:README|Readme))\b|\[?!\[|\[[^\]]*\]:|\[!|[-*+] |\d+\. |```|~~~|---|\.\. | {4})|\n[=~^-]{3,}$/;

/** The first sentences of a README's opening paragraph, without markup. */
export function openingOf(text: string): { summary: string; start_line: number } | undefined {
  const centred = CENTRED.exec(text.slice(0, 8000));
  if (centred?.[1] && !/^#{2} /m.test(text.slice(0, centred.index))) {
    return { summary: firstSentences(centred[1]), start_line: lineAt(text, centred.index) };
  }
  let line = 1;
  let headings = 0;
  for (const block of text
    .slice(0, 8000)
    .replace(FENCED, (code) => code.replace(/.+/g, ""))
    .split(/(?<=\n[ \t]*\n|^#.*\n|^[=-]{3,}\n)/m)) {
    const start_line = line + (/^\n*/.exec(block)?.[0].length ?? 0);
    line += block.split("\n").length - 1;
    const paragraph = block.replace(/^\n+/, "").trimEnd().replace(/^> ?/gm, "");
    // What follows a second heading is about installing or using, not what the project is.
    if (/^#|\n[=-]{3,}$/.test(paragraph) && ++headings > 1) return undefined;
    const plain = paragraph.replace(LINK, "$1").replace(/\*\*|__/g, "");
    // A last sentence that leads into an example makes no sense without it.
    const whole = plain.replace(/(?<=\w\.)\s[^.]*:$/, "");
    const isSentence = whole.split(/\s+/).length >= 3 && !/[|:]$| \| |<\/(?:div|p|a)>|<br/.test(whole);
    if (isSentence && !NOT_PROSE.test(paragraph)) return { summary: firstSentences(whole), start_line };
  }
  return undefined;
}

export function firstSentences(text: string): string {
  const [first = "", second = ""] = text
    .replace(/\s+/g, " ")
    .trim()
    .split(/(?<=[a-z`)]{2}[.!?]) (?=[A-Z])/);
  const both = `${first} ${second}`.trim();
  return abbreviate(first.length < 60 && both.length <= MAX_LENGTH ? both : first, MAX_LENGTH);
}
