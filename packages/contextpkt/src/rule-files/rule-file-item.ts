import type { RuleFile } from "@gromit/conventions/contract";
import { abbreviate, cutText, fence, getFolder, inlineCode, listSome } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import { choosePassages, type Interest, type Passage } from "./choose-passages.js";
import { formatSection, parseSections, type RuleSection } from "./parse-sections.js";
import { BINDING } from "./topics.js";

/** Up to this many characters, a file is given whole. One that is for a folder has earned more. */
const SHORT_LENGTH = { general: 1500, nested: 4000 };
/** To leave out less than the rest of this isn't worth a reader's doubt. */
const MAX_SHARE_KEPT = 0.85;
/** Fewer are named when the budget is tight. */
const HEADINGS_NAMED = { usual: 30, cut: 8 };
/** Less than this says nothing. */
const MIN_KEPT_LENGTH = 20;
/** What it adds to a passage that it always holds, beside the 1 of the best match. */
const BINDING_WORTH = 0.75;
const ENGLISH_WORD = /\b(?:the|and|for|with|use|when|not|of|to)\b/gi;
const MAX_CHARACTERS_PER_ENGLISH_WORD = 250;

/** A rule file for an edit: whole, or the parts that bear on the work with the headings of the rest. */
export function ruleFileItem(file: RuleFile, concerns: Item["concerns"], interest: Interest): Item {
  const text = file.content.trim();
  const sections = parseSections(text);
  const all = sections.map((section) => ({ section, blocks: section.blocks }));
  const chosen = staysWhole(file, sections) ? all : choosePassages(sections, interest);
  const isWhole = chosen === all || formatPassages(chosen).length > text.length * MAX_SHARE_KEPT;
  const passages = isWhole ? all : chosen;
  const caption = `From ${inlineCode(file.path)}:`;
  const quote = (body: string, note: string) =>
    body ? `${caption}\n\n${fence(body, "text")}${note && `\n${note}`}` : `${caption} ${note}`;

  let bestFirst: Passage[] | undefined;
  function shorten(length: number): Item | undefined {
    bestFirst ??= rankPassages(passages, interest);
    const fitting = fitPassages(bestFirst, length);
    const kept = passages.filter((passage) => fitting.has(passage));
    // Only the best is worth having in part.
    const body =
      kept.length > 0 ? formatPassages(kept) : cutText(formatPassages(bestFirst.slice(0, 1)), length);
    if (body.length < MIN_KEPT_LENGTH) return undefined;
    const note = `[cut] ${describeRest(sections, kept, HEADINGS_NAMED.cut)}`;
    return { label: file.path, concerns, text: quote(body.trimEnd(), note) };
  }
  const shown = isWhole
    ? quote(text, "")
    : quote(formatPassages(passages), describeRest(sections, passages, HEADINGS_NAMED.usual));
  return { label: file.path, concerns, text: shown, shorten };
}

/** Whether it is for a folder below the root. A vendor's folder at the root starts with a dot. */
export function isNested({ path }: RuleFile): boolean {
  return !/^(?:[.~/]|\w:)/.test(getFolder(path));
}

function staysWhole(file: RuleFile, sections: readonly RuleSection[]): boolean {
  const { content, activation } = file;
  if (activation || content.length <= SHORT_LENGTH[isNested(file) ? "nested" : "general"]) return true;
  // Without headings the rest couldn't be named, and in another language, what must hold couldn't be told.
  const englishWords = content.match(ENGLISH_WORD)?.length ?? 0;
  return sections.length < 2 || englishWords * MAX_CHARACTERS_PER_ENGLISH_WORD < content.length;
}

/** In the file's order, each under the headings above it. */
export function formatPassages(passages: readonly Passage[]): string {
  const written = new Set<RuleSection>();
  const listNewHeadings = (section?: RuleSection): string[] => {
    if (!section || written.has(section)) return [];
    written.add(section);
    return [...listNewHeadings(section.parent), section.heading];
  };
  const texts = passages.flatMap(({ section, blocks }) => {
    written.add(section);
    return [...listNewHeadings(section.parent), formatSection(section, blocks)];
  });
  return texts.join("\n\n");
}

/** Best first, for when the budget has no room for all. */
function rankPassages(passages: readonly Passage[], { score }: Interest): Passage[] {
  const texts = passages.map(({ section, blocks }) => ({
    title: section.title,
    text: formatSection(section, blocks),
  }));
  const scores = passages.length > 1 ? score(texts) : [];
  const best = scores.reduce((most, each) => Math.max(most, each), Number.MIN_VALUE);
  return passages
    .map((passage, at) => ({
      passage,
      worth: (scores[at] ?? 0) / best + (BINDING.test(texts[at]?.text ?? "") ? BINDING_WORTH : 0),
    }))
    .filter(({ passage }) => passage.blocks.length > 0)
    .sort((left, right) => right.worth - left.worth)
    .map(({ passage }) => passage);
}

/** Those that fit in `length` characters, or none if the best doesn't. */
function fitPassages(bestFirst: readonly Passage[], length: number): Set<Passage> {
  const kept = new Set<Passage>();
  let room = length;
  for (const passage of bestFirst) {
    const needed = formatSection(passage.section, passage.blocks).length;
    if (needed > room && kept.size === 0) break;
    if (needed > room) continue;
    kept.add(passage);
    room -= needed;
  }
  return kept;
}

function describeRest(sections: readonly RuleSection[], kept: readonly Passage[], most: number): string {
  const whole = new Set(
    kept.flatMap(({ section, blocks }) => (blocks.length === section.blocks.length ? section : [])),
  );
  const headings = sections
    .filter((section) => section.title !== "" && section.blocks.length > 0 && !whole.has(section))
    .map(({ title }) => inlineCode(abbreviate(title, 40)));
  return `The rest is in that file${headings.length > 0 ? `, under ${listSome(headings, most)}` : ""}.`;
}
