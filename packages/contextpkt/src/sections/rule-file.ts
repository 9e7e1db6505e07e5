import type { RuleFile } from "@gromit/conventions/contract";
import { abbreviate, cutText, fence, inlineCode, listSome, markFencedLines } from "@gromit/text/internal";
import { type Item, quotation } from "../budget/candidate.js";

interface Section {
  readonly title: string;
  readonly text: string;
}

type Score = (sections: readonly Section[]) => number[];

/** A shorter file isn't worth scoring. It is whole, or cut at its end. */
const MIN_LENGTH = 400;
const HEADINGS_NAMED = 8;
/** What stands above the first heading is usually meant for every task, if it is this short. */
const INTRODUCTION_LENGTH = 600;
/** Less than this says nothing. */
const MIN_KEPT_LENGTH = 20;
const HEADING = /^#{1,6} +(.*)/;

/** A rule file, which when it doesn't fit keeps the sections that bear on the task, and says where the rest is. */
export function ruleFileItem(
  { path, content }: Pick<RuleFile, "path" | "content">,
  concerns: Item["concerns"],
  score?: Score,
): Item {
  const caption = `From ${inlineCode(path)}:`;
  const text = content.trim();
  const sections = content.length < MIN_LENGTH ? [] : splitIntoSections(text);
  const bestFirst = rankSections(sections, score);

  function shorten(length: number): Item | undefined {
    const kept = fitSections(bestFirst, length);
    const keptInOrder = sections.flatMap((section) => kept.get(section) ?? []);
    const body = sections.length > 0 ? keptInOrder.join("\n\n") : cutText(text, length);
    if (body.length < MIN_KEPT_LENGTH) return undefined;
    const rest = sections.filter((section) => kept.get(section) !== section.text);
    return { label: path, concerns, text: `${caption}\n\n${fence(body, "text")}\n${describeCut(rest)}` };
  }
  return { ...quotation({ label: path, concerns }, { caption, body: text }), shorten };
}

/** Cuts Markdown at its headings, or if it has none, at its blank lines. */
function splitIntoSections(markdown: string): Section[] {
  let current = { title: "", text: "" };
  const sections = [current];
  for (const { line, kind } of markFencedLines(markdown.split("\n"))) {
    const title = kind === "text" ? HEADING.exec(line)?.[1] : undefined;
    if (title === undefined) current.text += `\n${line}`;
    else {
      current = { title, text: line };
      sections.push(current);
    }
  }
  const hasHeadings = sections.length > 1;
  const parts = hasHeadings ? sections : markdown.split(/\n{2,}/).map((text) => ({ title: "", text }));
  return parts.map(({ title, text }) => ({ title, text: text.trim() })).filter(({ text }) => text !== "");
}

/** Best first. A short introduction comes before the other sections that score nothing. */
function rankSections(sections: readonly Section[], score?: Score): Section[] {
  const scores = sections.length > 1 && score ? score(sections) : [];
  return sections
    .map((section, index) => {
      const isShortIntroduction = index === 0 && section.text.length <= INTRODUCTION_LENGTH;
      return { section, worth: (scores[index] ?? 0) + (isShortIntroduction ? Number.MIN_VALUE : 0) };
    })
    .sort((left, right) => right.worth - left.worth)
    .map(({ section }) => section);
}

/** The text that is kept of each section, within `length` characters in all. */
function fitSections(bestFirst: readonly Section[], length: number): Map<Section, string> {
  const kept = new Map<Section, string>();
  let room = length;
  for (const section of bestFirst) {
    // Only the best is worth having in part.
    const part = kept.size === 0 ? cutText(section.text, room) : section.text;
    if (part.length > room || part.trim() === "") continue;
    kept.set(section, part);
    room -= part.length;
  }
  return kept;
}

function describeCut(rest: readonly Section[]): string {
  const headings = rest
    .filter(({ title }) => title !== "")
    .map(({ title }) => inlineCode(abbreviate(title, 40)));
  const under = headings.length > 0 ? `, under ${listSome(headings, HEADINGS_NAMED)}` : "";
  return `[cut] The rest is in that file${under}.`;
}
