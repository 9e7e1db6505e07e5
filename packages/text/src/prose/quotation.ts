// A page's own words, as a fact states them: `CONTRIBUTING.md:10-13` (AI policy): “Do not …”
import { inlineCode } from "../escape.js";
import { cutAtWord } from "./sentence.js";

interface Quotation {
  readonly path: string;
  readonly start_line: number;
  readonly end_line: number;
  /** The heading that the words stand under. */
  readonly heading: string;
  readonly words: string;
}

export function formatQuotation({ path, start_line, end_line, heading, words }: Quotation): string {
  const lines = end_line > start_line ? `${start_line}-${end_line}` : start_line;
  return `${inlineCode(`${path}:${lines}`)}${heading && ` (${heading})`}: “${words}”`;
}

export function isQuotation({ summary, source }: { summary: string; source: string }): boolean {
  return summary.startsWith(`\`${source}:`) && summary.endsWith("”");
}

/** The lines come first, so a reader can still find what was cut. */
export function shortenQuotation(quotation: string, maxLength: number): string {
  return quotation.length <= maxLength ? quotation : `${cutAtWord(quotation, maxLength - 1)}”`;
}
