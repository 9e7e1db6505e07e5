import type { RuleFile } from "@gromit/conventions/contract";
import { abbreviate, cutText, fence, inlineCode, listSome } from "@gromit/text";
import { type Item, quotation } from "../budget/candidate.js";

type Score = (passages: readonly { title: string; text: string }[]) => number[];

/** A shorter file isn't worth scoring. It is whole, or cut at its end. */
const MIN_LENGTH = 400;
const HEADINGS_NAMED = 8;
/** What stands above the first heading is usually meant for every task, if it is this short. */
const INTRODUCTION_LENGTH = 600;

/** A rule file, which when it doesn't fit keeps the sections that bear on the task, and says where the rest is. */
export function ruleFileItem(
  { path, content }: Pick<RuleFile, "path" | "content">,
  concerns: Item["concerns"],
  score?: Score,
): Item {
  const caption = `From ${inlineCode(path)}:`;
  const whole = quotation({ label: path, concerns }, { caption, body: content.trim() });
  const sections = content.length < MIN_LENGTH ? [] : sectionsOf(content.trim());
  const scores = (sections.length > 1 && score?.(sections)) || [];
  const worthOf = (at: number) =>
    at === 0 && (sections[0]?.text.length ?? 0) <= INTRODUCTION_LENGTH
      ? Number.MIN_VALUE + (scores[0] ?? 0)
      : (scores[at] ?? 0);
  const bestFirst = sections
    .map((section, at) => ({ ...section, at }))
    .sort((left, right) => worthOf(right.at) - worthOf(left.at));

  const headings = sections.map(({ title }) => title && inlineCode(abbreviate(title, 40)));

  function shorten(length: number): Item | undefined {
    const kept: string[] = [];
    let room = length;
    for (const { at, text } of bestFirst) {
      // Only the best is worth having in part.
      const part = kept.length === 0 ? cutText(text, room) : text;
      if (part.length > room || part.trim() === "") continue;
      kept[at] = part;
      room -= part.length;
    }
    const rest = headings.filter((heading, at) => heading !== "" && kept[at] !== sections[at]?.text);
    const under = rest.length > 0 ? `, under ${listSome(rest, HEADINGS_NAMED)}` : "";
    const body = sections.length > 0 ? kept.filter(Boolean).join("\n\n") : cutText(content.trim(), length);
    if (body.length < 20) return undefined;
    return {
      label: path,
      concerns,
      text: `${caption}\n\n${fence(body, "text")}\n[cut] The rest is in that file${under}.`,
    };
  }
  return { ...whole, shorten };
}

/** Cuts Markdown at its headings, or if it has none, at its blank lines. */
function sectionsOf(markdown: string): { title: string; text: string }[] {
  const sections = [{ title: "", text: "" }];
  let isFenced = false;
  for (const line of markdown.split("\n")) {
    if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    const title = isFenced ? undefined : /^#{1,6} +(.*)/.exec(line)?.[1];
    const last = sections.at(-1);
    if (title !== undefined) sections.push({ title, text: line });
    else if (last) last.text += `\n${line}`;
  }
  const parts =
    sections.length > 1 ? sections : markdown.split(/\n{2,}/).map((text) => ({ title: "", text }));
  return parts.map(({ title, text }) => ({ title, text: text.trim() })).filter(({ text }) => text !== "");
}
