import { markFencedLines, matchAny } from "@gromit/text/internal";
import {
  findSection,
  firstSentence,
  isAsciiDoc,
  readBlocks,
  withoutMarkup,
} from "@gromit/text/internal/prose";
import {
  type Entry,
  readDefinitionList,
  readHeadings,
  readMarkedTerms,
  readPlainItems,
  readPlainParagraphs,
  readTableRows,
} from "./layouts.js";

const MAX_TERM = { length: 60, words: 6 };
/** The page's title, the letters of an index, and a directive or comment. */
const NOT_A_TERM = matchAny(
  [
    /glossary/,
    /^terminology$/,
    /^(?:terms?|see also|contents|references|notes?|examples?|\w|[-: ]+)$/,
    /^\.\. /,
    /[:.?]$|<\w/,
  ],
  "i",
);
const HEADING_ID = / ?\{#[^{}]*\}$/;
const BLOCK_LAYOUTS = [readHeadings, readMarkedTerms, readPlainItems, readTableRows, readPlainParagraphs];
const SECTION_TITLE = /^(?:\w+ )?(?:concepts|terminology|glossary|vocabulary)$|^key terms$/i;
/** A section with fewer is prose that happens to hold something in bold. */
const LEAST_SECTION_ENTRIES = 2;

/** The terms on a glossary page, each with the first sentence about it. */
export function readEntries(page: string, path = "glossary"): Entry[] {
  const blocks = readBlocks(page, path);
  const listed = isAsciiDoc(path) ? [] : readDefinitionList(blankCodeBlocks(page));
  return chooseLayout([listed, ...BLOCK_LAYOUTS.map((read) => read(blocks))]);
}

/** The terms in the part of another page that is headed "Concepts" or the like. */
export function readSectionEntries(page: string, path: string): Entry[] {
  if (!/concepts|terminology|glossary|vocabulary|key terms/i.test(page)) return [];
  const section = findSection(readBlocks(page, path), (title) => SECTION_TITLE.test(title)).slice(1);
  // There a heading is as often a topic as a term, unless its first sentence defines it.
  const defined = readHeadings(section).filter(({ definition }) => /^(?:An?|The) /.test(definition));
  const entries = chooseLayout([
    defined,
    readMarkedTerms(section),
    readPlainItems(section),
    readTableRows(section),
  ]);
  return entries.length >= LEAST_SECTION_ENTRIES ? entries : [];
}

/** A page uses one layout, so the one that finds most entries is taken. */
function chooseLayout(readings: readonly Entry[][]): Entry[] {
  return readings
    .map((reading) => reading.flatMap(cleanEntry))
    .reduce((most, reading) => (reading.length > most.length ? reading : most));
}

function cleanEntry({ line, ...written }: Entry): Entry[] {
  // Without its aside, as in "Stock keeping unit (SKU)", a term can be found in a spec.
  const [term = "", aside] = withoutMarkup(written.term)
    .replace(HEADING_ID, "")
    .replace(/`| : .*/g, "")
    .split(/ \((.{0,200})\)$/);
  const definition = firstSentence(written.definition);
  const isTerm = term !== "" && term.length <= MAX_TERM.length && term.split(" ").length <= MAX_TERM.words;
  if (!isTerm || NOT_A_TERM.test(term) || !/\p{L}/u.test(definition)) return [];
  const short = aside && /^[A-Z]\w*[A-Z]$/.test(aside) ? [{ term: aside, definition: `${term}.`, line }] : [];
  return [{ term, definition, line }, ...short];
}

/** Keeps every line in its place. Tildes are no fence here, since they underline a term in reStructuredText. */
function blankCodeBlocks(page: string): string[] {
  const lines = page.split("\n");
  const marked = markFencedLines(lines.map((line) => line.replaceAll("~", "=")));
  return lines.map((line, index) => (marked[index]?.kind === "text" ? line.trimEnd() : ""));
}
