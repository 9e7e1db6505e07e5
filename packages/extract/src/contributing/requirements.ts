import { type Block, splitSentences, toPlainText, withoutDecoration } from "@gromit/text/internal/prose";
import { type Passage, readPassages } from "./passages.js";
import {
  ABOUT_CHANGES,
  CHOICE,
  EXPLANATION,
  GENERATED_WORK,
  INVITATION,
  OBLIGATION,
  ORDER_OPENING,
  ORDER_VERB,
  OTHER_SECTION,
  RECIPE,
  REFUSAL,
  ROUTINE,
  RULES_SECTION,
  TOPICS,
} from "./vocabulary.js";

/** A sentence or a list's item, as plain text. */
export interface Excerpt {
  readonly text: string;
  readonly block: Block;
  /** Something was left out before it. */
  readonly followsGap?: boolean;
}

export interface Requirement {
  readonly heading: string;
  /** The sentence that opens a list, without which its items may mean the opposite. */
  readonly lead?: Excerpt;
  readonly excerpts: readonly Excerpt[];
  readonly topic: Topic;
  /** 2 if it says what is refused, 1 if it is worded as a must, and 0 for a request. */
  readonly firmness: number;
}

export type Topic = keyof typeof TOPICS | "refusal" | "recipe" | "other";

const CHECKBOX = /^\[[ xX]?\] */;
const NEGATIVE_LEAD = /\b(?:not|never|avoid|don't|cannot)\b/i;
const BAN_LEAD = /^(?:please )?(?:avoid|do not|don't|never):$/i;
/** An entry in a table of contents. */
const ANCHOR_LINK = /^\[[^\]]+\]\(#[^)]*\)$/;
const REFERS_BACK = /^(?:It|This|That|These|They|Those)(?: (?:is|are|should|must|will|needs?|means))\b/;
const MAX_COMMAND_LENGTH = 100;

/** What a page demands of a change, in the page's order. */
export function findRequirements(
  blocks: readonly Block[],
  { isPolicy }: { isPolicy: boolean },
): Requirement[] {
  return readPassages(blocks).flatMap((passage) => {
    const heading = passage.headings.at(-1) ?? "";
    const isOffTopic = passage.headings.some(isOtherSection);
    const isRules = isPolicy || passage.headings.slice(-2).some((each) => RULES_SECTION.test(each));
    const sentences = passage.paragraph ? readSentences(passage.paragraph, passage) : [];
    // A ban on generated work holds wherever it is stated.
    const demands = (text: string, block: Block) =>
      (!isOffTopic || (GENERATED_WORK.test(text) && isFirm(text))) && isDemand(text, block, isRules);

    const lead = passage.items.length > 0 ? sentences.at(-1) : undefined;
    const list = isOffTopic ? undefined : readWholeList(passage, lead);
    const prose = keepDemands(list?.lead ? sentences.slice(0, -1) : sentences, demands);
    const isInverted = lead?.text.endsWith(":") && NEGATIVE_LEAD.test(lead.text);
    const isOptional = !isRules && lead && INVITATION.test(lead.text);
    const items =
      list || isInverted || isOptional
        ? []
        : passage.items.flatMap((item) => keepItem(item, passage, demands));
    return [
      ...[prose, items].filter((excerpts) => excerpts.length > 0).map((excerpts) => ({ excerpts })),
      ...(list ? [list] : []),
    ].map((found) => classify({ heading, ...found }));
  });
}

function isOtherSection(heading: string): boolean {
  return OTHER_SECTION.test(heading) && !/\b(?:pull requests?|PRs?|fix\w*|patch\w*)\b/i.test(heading);
}

/** A sentence that ends in a colon takes the short command that follows it. */
function readSentences(block: Block, { codeAfter }: Passage): Excerpt[] {
  const plain = withoutDecoration(
    toPlainText(block.text.replace(CHECKBOX, "").replace(ANCHOR_LINK, "")),
  ).replaceAll("’", "'");
  const code = codeAfter.get(block)?.text.replace(/^\$ /, "") ?? "";
  const takesCode = plain.endsWith(":") && /^[^\n`]+$/.test(code) && code.length <= MAX_COMMAND_LENGTH;
  return splitSentences(takesCode ? `${plain} \`${code}\`` : plain).map((text) => ({ text, block }));
}

type DemandTest = (text: string, block: Block) => boolean;

function keepDemands(sentences: readonly Excerpt[], demands: DemandTest): Excerpt[] {
  const isKept = sentences.map(({ text, block }) => demands(text, block));
  // "It must be signed" needs the sentence before it.
  const isShown = isKept.map(
    (kept, at) => kept || (isKept[at + 1] && REFERS_BACK.test(sentences[at + 1]?.text ?? "")),
  );
  return sentences.flatMap((sentence, at) =>
    isShown[at] ? [{ ...sentence, followsGap: at > 0 && !isShown[at - 1] }] : [],
  );
}

function keepItem(item: Block, passage: Passage, demands: DemandTest): Excerpt[] {
  return keepDemands(readSentences(item, passage), demands);
}

/** The steps for adding one more of something, or a list that its opening sentence makes binding. */
function readWholeList(
  passage: Passage,
  last: Excerpt | undefined,
): (Pick<Requirement, "lead" | "excerpts"> & { topic?: Topic }) | undefined {
  const lead = last?.text.endsWith(":") ? last : undefined;
  const excerpts = passage.items
    .map((block) => ({ block, sentences: readSentences(block, passage).map(({ text }) => text) }))
    .map(({ block, sentences }) => ({ block, text: sentences.join(" ") }))
    .filter(({ text }) => text !== "" && !ROUTINE.test(text));
  if (excerpts.length < 2) return undefined;

  const isRecipe = [lead?.text, passage.headings.at(-1)].some((text) => RECIPE.test(text ?? ""));
  const namesFiles = excerpts.filter(({ text }) => text.includes("`")).length * 2 >= excerpts.length;
  if (isRecipe && namesFiles) return { lead, excerpts, topic: "recipe" };
  if (!lead || isNoDemand(lead.text)) return undefined;
  if (BAN_LEAD.test(lead.text)) return { lead, excerpts, topic: "refusal" };
  const isBinding = REFUSAL.test(lead.text) || OBLIGATION.test(lead.text) || isRequest(lead.text);
  const isAboutChanges = ABOUT_CHANGES.test(lead.text) || findTopic(lead.text) !== undefined;
  return isBinding && isAboutChanges ? { lead, excerpts } : undefined;
}

function isDemand(text: string, block: Block, isRules: boolean): boolean {
  if (isNoDemand(text) || text.endsWith(":") || !text.includes(" ")) return false;
  const topic = findTopic(text);
  if (REFUSAL.test(text))
    return topic !== undefined || ABOUT_CHANGES.test(text) || /\b(?:[Ww]e|I) /.test(text);
  if (CHECKBOX.test(block.text)) return topic !== undefined;
  if (OBLIGATION.test(text))
    return topic !== undefined || isRules || (isFirm(text) && ABOUT_CHANGES.test(text));
  return isOrder(text) && (topic !== undefined || (isRules && block.kind === "item"));
}

function isNoDemand(text: string): boolean {
  return EXPLANATION.test(text) || ROUTINE.test(text) || (CHOICE.test(text) && !/\bmust\b/.test(text));
}

function isRequest(text: string): boolean {
  return isOrder(text) && findTopic(text) !== undefined;
}

function isOrder(text: string): boolean {
  const [verb = "", next = ""] = text.replace(ORDER_OPENING, "").split(" ", 2);
  // In "Test files are …" and "Commit messages use …", the first word is a noun.
  const isNoun = /^(?:files?|messages?|cases?|suites?|coverage|is|are)$/.test(next);
  const isCaption = /^(?:\S+ ){2,3}[–—-] [A-Z]/.test(text);
  const isIdiom = next.endsWith("ly,");
  return ORDER_VERB.test(verb) && !isIdiom && !isNoun && !isCaption;
}

function isFirm(text: string): boolean {
  return REFUSAL.test(text) || /\b(?:must|required|mandatory|never|do not|don't|always)\b/i.test(text);
}

function findTopic(text: string): Topic | undefined {
  return (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).find((topic) => TOPICS[topic].test(text));
}

function classify(found: Omit<Requirement, "topic" | "firmness"> & { topic?: Topic }): Requirement {
  const text = [found.lead, ...found.excerpts].map((excerpt) => excerpt?.text ?? "").join(" ");
  const stated = GENERATED_WORK.test(found.heading) ? "generatedWork" : findTopic(text);
  const topic = stated !== "generatedWork" && REFUSAL.test(text) ? "refusal" : (stated ?? "other");
  return {
    ...found,
    topic: found.topic ?? topic,
    firmness: Number(isFirm(text)) + Number(REFUSAL.test(text)),
  };
}
