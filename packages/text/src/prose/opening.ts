import { matchAny, matchOneWord } from "../patterns.js";
import { type Block, readBlocks } from "./blocks.js";
import { PROMOTION, readDescription, withoutDecoration } from "./description.js";
import { withoutMarkup } from "./markup.js";
import { readHeading } from "./sections.js";

export interface Opening {
  readonly summary: string;
  readonly start_line: number;
  readonly end_line: number;
}

/** Where a paragraph stands: above the title, right below it, under a heading such as "About", or further on. */
type Zone = "banner" | "top" | "about" | "promotion" | "other";

interface Candidate extends Opening {
  readonly zone: Zone;
}

/** Only the top of a page is read. A table of sponsors can be long. */
const MAX_READ_LENGTH = 40_000;
const MAX_SECTIONS = 6;
const MAX_SUBJECT_WORDS = 3;

const ABOUT_HEADING = matchAny(
  [
    /^(?:project )?(?:overview|intro(?:duction)?|description|summary|synopsis|purpose)$/,
    /^about(?! (?:us|me|the authors?))\b|^what(?:'s| is| it| does)\b(?! new)/,
    /简介|介绍|概要/,
  ],
  "i",
);
/** A page that starts with one of these has no title. */
const SECTION_HEADING = matchAny(
  [
    /^(?:install(?:ation|ing)?|usage|set ?up|getting started|quick ?start|features)$/,
    /^(?:(?:table of )?contents|requirements|prerequisites|licen[cs]e|contributing)$/,
    /^(?:documentation|build(?:ing)?|development|examples?|news|notice|warning)$/,
  ],
  "i",
);
const TRACKED_LINK = /[?&;]utm_|[?&](?:ref|via|aff)=/;
const LINK = /\[[^\]]{0,300}\][([][^)\]]{0,1000}[)\]]|<a\b.*?(?:<\/a>|$)/gs;
const TAGLINE_IN_TITLE = /^\S+(?: \S+)?(?::| [–—-]) (\S+ \S+ \S.*)/;
const TITLE_FILLER = matchOneWord("the a an for and of to in with readme");

const SPEAKS_OF_ITSELF = matchAny(
  [/^(?:an?|this is (?:an?|the)) /, /^this \w+ (?:is (?:an?|the)|provides|contains|holds|implements) /],
  "i",
);
/** The words before "is a", or before a verb such as "builds". */
const DEFINED_SUBJECT = /^(.{1,80}?) (?:is|are) (?:an?|the) /;
const ACTING_SUBJECT = /^(?:The )?(\S+)(?: \S+)?? ([a-z]+s) /;
/** What follows these is a detail, and not what a thing is for. */
const DETAIL_VERB = matchOneWord(
  "is has was does needs requires supports uses comes follows runs works depends",
);

/** What a README says that its project or folder is. It is never a sponsor's line, a badge or a notice. */
export function readOpening(page: string, path = "README"): Opening | undefined {
  const { title, candidates } = listCandidates(readBlocks(page.slice(0, MAX_READ_LENGTH), path));
  const titleText = title ? readHeading(title) : "";
  const names = splitWords(titleText).filter((word) => !TITLE_FILLER.test(word));
  const listInZones = (...zones: Zone[]) => candidates.filter(({ zone }) => zones.includes(zone));

  // No list of asides is complete, so a sentence that is shaped as a definition comes before an earlier one.
  const best =
    listInZones("top", "about").find(
      ({ summary }) => SPEAKS_OF_ITSELF.test(summary) || isAbout(summary, names),
    ) ??
    listInZones("banner", "promotion").find(({ summary }) => isAbout(summary, names)) ??
    listInZones("top", "about")[0] ??
    listInZones("other").find(({ summary }) => defines(summary, names.slice(0, 1))) ??
    listInZones("banner")[0];
  if (best) return { summary: best.summary, start_line: best.start_line, end_line: best.end_line };
  const summary = readDescription(TAGLINE_IN_TITLE.exec(titleText)?.[1] ?? "");
  return title && summary ? { summary, start_line: title.start_line, end_line: title.end_line } : undefined;
}

function listCandidates(blocks: readonly Block[]): { title: Block | undefined; candidates: Candidate[] } {
  const title = findTitle(blocks);
  const candidates: Candidate[] = [];
  let sectionZone: Zone = title ? "banner" : "top";
  let zone: Zone = sectionZone;
  let sections = 0;
  for (const block of blocks) {
    if (block.kind === "heading") {
      if (++sections > MAX_SECTIONS) break;
      // A heading with no words is a logo.
      if (readHeading(block) !== "") sectionZone = block === title ? "top" : classifyHeading(block);
      zone = sectionZone;
    }
    // A rule ends an announcement or an advertisement.
    if (block.kind === "rule" && zone === "promotion") zone = sectionZone;
    if (block.kind !== "paragraph" || block.isCallout) continue;
    if (introducesPromotion(block)) zone = "promotion";
    const summary = isAdvertOrLinks(block.text) ? undefined : readDescription(block.text);
    if (summary && !isLabel(summary))
      candidates.push({ summary, start_line: block.start_line, end_line: block.end_line, zone });
  }
  return { title, candidates };
}

function findTitle(blocks: readonly Block[]): Block | undefined {
  const headings = blocks.filter((block) => block.kind === "heading" && readHeading(block) !== "");
  const named = headings.slice(0, MAX_SECTIONS).filter((block) => classifyHeading(block) !== "promotion");
  const [first] = named;
  if (!first || classifyHeading(first) === "about" || SECTION_HEADING.test(readHeading(first)))
    return undefined;
  if (first.depth === 1) return first;
  // Below a logo and some text, a lesser heading opens a section.
  const followsText = blocks
    .slice(0, blocks.indexOf(first))
    .some(({ kind, text }) => kind === "paragraph" && readDescription(text));
  return named.slice(0, 2).find(({ depth }) => depth === 1) ?? (followsText ? undefined : first);
}

function classifyHeading(heading: Block): Zone {
  const text = readHeading(heading);
  if (PROMOTION.test(text) || TRACKED_LINK.test(heading.text)) return "promotion";
  return ABOUT_HEADING.test(text) ? "about" : "other";
}

/** "Special thanks to:" stands above a sponsor's own words, which nothing else gives away. */
function introducesPromotion({ text }: Block): boolean {
  const plain = withoutDecoration(withoutMarkup(text));
  return PROMOTION.test(plain) && /(?::|\b(?:to|by|sponsors?))$/i.test(plain);
}

function isAdvertOrLinks(text: string): boolean {
  const links = text.match(LINK) ?? [];
  const hasOwnWords = /\p{L}{2}/u.test(withoutMarkup(text.replace(LINK, "")));
  return !hasOwnWords || links.some((link) => TRACKED_LINK.test(link) && !/<img|!\[/.test(link));
}

/** Two words, or a few without a full stop after a colon, as in "Live demo: here". */
function isLabel(summary: string): boolean {
  const words = summary.split(" ").length;
  return words === 2 || (words <= 5 && summary.includes(": ") && !summary.endsWith("."));
}

function isAbout(summary: string, names: readonly string[]): boolean {
  const [, subject = "", verb = "is"] = ACTING_SUBJECT.exec(summary) ?? [];
  return defines(summary, names) || (!DETAIL_VERB.test(verb) && hasName(subject, names));
}

function defines(summary: string, names: readonly string[]): boolean {
  const subject = DEFINED_SUBJECT.exec(summary)?.[1] ?? "";
  const [withoutAside = ""] = subject.split(/,| [(–—-]/);
  return withoutAside.split(" ").length <= MAX_SUBJECT_WORDS && hasName(withoutAside, names);
}

function hasName(text: string, names: readonly string[]): boolean {
  return splitWords(text).some((word) => names.includes(word));
}

function splitWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
