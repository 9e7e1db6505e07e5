import { findLineNumber, markFencedLines, matchAny } from "@gromit/text/internal";
import { firstSentence, withoutMarkup } from "@gromit/text/internal/prose";

interface Entry {
  readonly term: string;
  readonly definition: string;
  readonly line: number;
}

const MAX_TERM = { length: 60, words: 6 };
/** The page's title, the letters of an index, and a directive or comment. */
const NOT_A_TERM = matchAny(
  [
    /glossary/,
    /^terminology$/,
    /^(?:terms?|see also|contents|references|notes?|examples?|\w|[-: ]+)$/,
    /^\.\. /,
    /[:.]$/,
  ],
  "i",
);
const FRONT_MATTER = /^---\n.*?^---$/gms;
const HEADING_ID = / ?\{#[^{}]*\}$/;
const PARAGRAPH = String.raw`(?<definition>(?![#|<]|\.\. |\`\`\`|:::|.*\n[-=~^]{3})\S.*(?:\n(?!#)[ \t]*\S.*)*)`;

/** The ways to set out a glossary. A page uses one, so the one that finds most entries is taken. */
const LAYOUTS: readonly RegExp[] = [
  // Sphinx's directive and other definition lists, where several terms may share one definition.
  /^(?<indent> *)(?<term>[^\s*+|#-].*)\n(?=(?:\k<indent>\S.*\n){0,4}\n?\k<indent>(?: {2,}|\t|: +)(?<definition>(?!\.\. |:\w+:\s)\S.*(?:\n\k<indent>[ \t]+\S.*)*))/gm,
  // Headings in Markdown, then in reStructuredText.
  new RegExp(String.raw`^#{1,6} +(?<term>\S.*)\n+${PARAGRAPH}`, "gm"),
  new RegExp(String.raw`^(?<term>\S.*)\n[-=~^"]{3,}\n+${PARAGRAPH}`, "gm"),
  // A term in bold or as code, then a term that opens a list item.
  /^(?:[-*+] +)?(?<mark>\*\*|__|`)(?<term>[^*`\n]{1,300}?):?\k<mark>[ :–—-]*(?:\n{1,2} *)?(?<definition>(?!\*\*)\S.*(?:\n(?![-*+#`_]) *\S.*)*)/gm,
  /^[-*+] +(?<term>[^:\s][^:\n]{0,300}?)(?::| [–—-]) +(?<definition>\S.*(?:\n +\S.*)*)/gm,
  // The rows of a table, without its head.
  /^\|(?!.*\n\|[ :]*-)(?<term>[^|\n]+)\|(?<definition>[^|\n]+)/gm,
];

/** The terms on a glossary page in Markdown or reStructuredText, each with the first sentence about it. */
export function readEntries(page: string): Entry[] {
  const text = blankCodeBlocks(page).replace(FRONT_MATTER, (hidden) => hidden.replace(/.+/g, ""));
  const readings = LAYOUTS.map((layout) =>
    [...text.matchAll(layout)].flatMap(({ groups, index }) => {
      // Without its aside, as in "Stock keeping unit (SKU)", a term can be found in a spec.
      const [term = "", aside] = withoutMarkup(groups?.term ?? "")
        .replace(HEADING_ID, "")
        .replace(/`| : .*/g, "")
        .split(/ \((.{0,200})\)$/);
      const definition = firstSentence(groups?.definition ?? "");
      const isTerm =
        term !== "" && term.length <= MAX_TERM.length && term.split(" ").length <= MAX_TERM.words;
      if (!isTerm || NOT_A_TERM.test(term) || !/\p{L}/u.test(definition)) return [];
      const short =
        aside && /^[A-Z]\w*[A-Z]$/.test(aside) ? [{ term: aside, definition: `${term}.`, index }] : [];
      return [{ term, definition, index }, ...short];
    }),
  );
  const best = readings.reduce((most, reading) => (reading.length > most.length ? reading : most));
  return best.map(({ index, ...entry }) => ({ ...entry, line: findLineNumber(text, index) }));
}

/** Keeps every line in its place. Tildes are no fence here, since they underline a term in reStructuredText. */
function blankCodeBlocks(page: string): string {
  const lines = page.split("\n");
  const marked = markFencedLines(lines.map((line) => line.replaceAll("~", "=")));
  return lines.map((line, index) => (marked[index]?.kind === "text" ? line : "")).join("\n");
}
