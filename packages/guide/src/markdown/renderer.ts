import { describeCommand, describeDoctrineGap, describeRule, describeStatement } from "@gromit/fact/internal";
import { type CountTokens, inlineText, plural } from "@gromit/text/internal";
import { isQuotation } from "@gromit/text/internal/prose";
import type { GuideInput, Renderer } from "../contract.js";
import { chooseLeads } from "./commands.js";
import { fitLists, measureLines } from "./fit.js";
import { quotationItem } from "./lists.js";
import { SECTIONS } from "./sections.js";

const SHORT_TOKENS = 600;
const FULL_TOKENS = 2950;
/** Doctrine is never cut, and takes its room from the other sections until they have only this much. */
const MIN_LIST_TOKENS = 1500;
/** In the short guide, so many of a contributor page's demands come before what tools enforce anyway. */
const FIRST_REQUIREMENTS = 2;

type Line = readonly [section: string, text: string];

export function createGuideRenderer(): Renderer {
  return {
    render: (input) => (input.short ? renderShort(input, input.short.countTokens) : renderFull(input)),
  };
}

function renderFull(input: GuideInput): string {
  const sections = Object.entries(SECTIONS).map(([title, of]) => ({
    title,
    lists: [],
    fixed: [],
    ...of(input),
  }));
  const taken = measureLines([
    input.project,
    ...sections.flatMap(({ title, fixed }) => [`## ${title}`, ...fixed]),
  ]);
  const fitted = fitLists(
    sections.flatMap(({ lists }) => lists),
    Math.max(FULL_TOKENS - taken, MIN_LIST_TOKENS),
  );
  const lines = sections.flatMap(({ title, lists, fixed }) =>
    [...lists.flatMap((list) => fitted.get(list) ?? []), ...fixed].map((text): Line => [title, text]),
  );
  return toMarkdown(input.project, lines);
}

/** Takes whole lines in order of importance, passing over any that doesn't fit. */
function renderShort(input: GuideInput, countTokens: CountTokens): string {
  const { project, rules, doctrineGaps = [], risks } = input;
  const projectWideFirst = rules.toSorted(
    (left, right) => Math.sign(left.scope.length) - Math.sign(right.scope.length),
  );
  const requirements = risks.invariants
    .filter(isQuotation)
    .map((requirement): Line => ["Contributing", quotationItem(requirement).text]);
  const lines = [
    ...chooseLeads(input)
      .filter(({ isMain }) => isMain)
      .map(({ command, label }): Line => ["Validation", describeCommand(command, label)]),
    ...projectWideFirst.map((rule): Line => ["Doctrine", describeRule(rule)]),
    ...doctrineGaps.map((gap): Line => ["Doctrine", describeDoctrineGap(gap)]),
    ...requirements.slice(0, FIRST_REQUIREMENTS),
    ...risks.invariants
      .filter((invariant) => !isQuotation(invariant))
      .map((invariant): Line => ["Invariants", describeStatement(invariant)]),
    ...requirements.slice(FIRST_REQUIREMENTS),
  ];
  const render = (kept: readonly Line[]) => {
    const left = lines.length - kept.length;
    return (
      toMarkdown(project, kept) + (left > 0 ? `\nThe full guide has ${plural(left, "more line")}.\n` : "")
    );
  };
  if (countTokens(render(lines)) <= SHORT_TOKENS) return render(lines);
  const kept: Line[] = [];
  for (const line of lines) if (countTokens(render([...kept, line])) <= SHORT_TOKENS) kept.push(line);
  return render(kept);
}

function toMarkdown(project: string, lines: readonly Line[]): string {
  const sections = Object.keys(SECTIONS).flatMap((title) => {
    const own = lines.filter(([section]) => section === title).map(([, text]) => text);
    return own.length > 0 ? [`## ${title}\n\n${own.join("\n")}`] : [];
  });
  return `${[`# Agent guide: ${inlineText(project)}`, ...sections].join("\n\n")}\n`;
}
