import type { FactDraft } from "@gromit/fact/contract";
import { getDepth, getFileName } from "@gromit/text/internal";
import {
  type Block,
  cutAtWord,
  findSection,
  formatQuotation,
  readBlocks,
  splitSentences,
  toPlainText,
} from "@gromit/text/internal/prose";
import type { Extractor, RepoReader } from "../contract.js";
import { createSentenceMemory, type SentenceMemory } from "./repeats.js";
import { findRequirements, type Requirement, type Topic } from "./requirements.js";
import { OTHER_SECTION } from "./vocabulary.js";

const EXTENSIONS = "{,.md,.mdx,.markdown,.rst,.txt,.adoc,.asciidoc}";
const PAGE_NAMES = "{CONTRIBUTING,CONTRIBUTE,HACKING,AI_POLICY,AI-POLICY,pull_request_template}";
/** Those that apply to every file, so that an agent has always been given them. */
const RULE_FILES =
  "{AGENTS.md,CLAUDE.md,GEMINI.md,.claude/CLAUDE.md,.github/copilot-instructions.md,.cursorrules}";

/** Where two pages say the same, the earlier kind is quoted. */
const PAGE_KINDS = [
  ["policy", /^ai[-_]policy/i],
  ["guide", /^(?:contribut|hacking|develop)/i],
  ["readme", /^readme/i],
  ["template", /^pull_request_template/i],
] as const;
const CHAPTER = /^docs?\/contributing\//i;
const TRANSLATED = /\/(?!en\b)[a-z]{2}(?:[-_][a-z]{2,4})?\//i;
/** A tutorial's orders are about its own example. */
const LESSON = /\/(?:intro|tutorials?|faq|examples?)\//i;
const CONTRIBUTING_HEADING = /^(?:how to )?contribut(?:e|ing|ions?)\b/i;
/** The topics in the order in which they are shown, and how many passages each may have. */
const TOPIC_LIMITS: Readonly<Record<Topic, number>> = {
  generatedWork: 3,
  refusal: 3,
  style: 4,
  changelog: 2,
  tests: 3,
  recipe: 4,
  approval: 1,
  agreement: 1,
  commits: 2,
  compatibility: 2,
  documentation: 2,
  other: 4,
};
const TOPIC_ORDER = Object.keys(TOPIC_LIMITS);

const MAX_PAGES = 6;
const MAX_PAGE_LENGTH = 100_000;
const MAX_WORDS_LENGTH = 1500;
const MAX_HEADING_LENGTH = 50;

interface Page {
  readonly path: string;
  readonly kind: (typeof PAGE_KINDS)[number][0];
}

/** What contributor pages demand of a change, in their own words. */
export const contributorPageExtractor: Extractor = {
  name: "contributor-page",
  version: "1",
  inputs: [
    `{,.github/,.gitlab/}${PAGE_NAMES}${EXTENSIONS}`,
    `{doc,docs}/**/${PAGE_NAMES}${EXTENSIONS}`,
    `{doc,docs}/contributing/*${EXTENSIONS}`,
    `{README,DEVELOPMENT,DEVELOPING}${EXTENSIONS}`,
    RULE_FILES,
  ],

  async extract({ repo }) {
    const ruleTexts = await readRuleFiles(repo);
    const said = createSentenceMemory();
    for (const text of ruleTexts) rememberRules(text, said);

    const found: (Requirement & Page)[] = [];
    // A rule file that imports a page delivers all of it.
    const isImported = ({ path }: Page) => ruleTexts.some((text) => importsPage(text, path));
    for (const page of listPages(repo).filter((each) => !isImported(each))) {
      const blocks = readPage((await repo.readText(page.path)) ?? "", page);
      for (const requirement of findRequirements(blocks, { isPolicy: page.kind === "policy" })) {
        const fresh = withoutRepeats(requirement, said);
        const topic = page.kind === "policy" ? "generatedWork" : fresh.topic;
        if (fresh.excerpts.length > 0) found.push({ ...fresh, ...page, topic });
      }
    }
    return orderByImportance(found).map(draftRequirement);
  },
};

function findPageKind(path: string): Page["kind"] | undefined {
  const kind = PAGE_KINDS.find(([, name]) => name.test(getFileName(path)))?.[0];
  return kind !== "policy" && CHAPTER.test(path) ? "guide" : kind;
}

/** A chapter's name tells, as a heading would, whether it is about making a change. */
function isOtherChapter(path: string): boolean {
  return (
    CHAPTER.test(path) &&
    OTHER_SECTION.test(
      getFileName(path)
        .replace(/\.\w+$/, "")
        .replace(/[-_]/g, " "),
    )
  );
}

function listPages({ files }: RepoReader): Page[] {
  const paths = files
    .filter(
      ({ path, skipped }) =>
        !skipped && !TRANSLATED.test(path) && !LESSON.test(path) && !isOtherChapter(path),
    )
    .map(({ path }) => path)
    .sort((left, right) => getDepth(left) - getDepth(right));
  return PAGE_KINDS.flatMap(([kind]) =>
    paths
      .filter((path) => findPageKind(path) === kind)
      .slice(0, MAX_PAGES)
      .map((path) => ({ path, kind })),
  );
}

async function readRuleFiles(repo: RepoReader): Promise<string[]> {
  const paths = repo.files.map(({ path }) => path).filter((path) => !findPageKind(path));
  return Promise.all(paths.map(async (path) => (await repo.readText(path))?.slice(0, MAX_PAGE_LENGTH) ?? ""));
}

function rememberRules(text: string, said: SentenceMemory): void {
  for (const block of readBlocks(text, "rules.md"))
    for (const sentence of splitSentences(toPlainText(block.text))) said.add(sentence);
}

function importsPage(rules: string, path: string): boolean {
  return [...rules.matchAll(/(?<!\S)@(?:\.{1,2}\/)?(\S+)/g)].some(
    ([, imported]) => imported?.replace(/[.,]$/, "") === path,
  );
}

function readPage(text: string, { path, kind }: Page): Block[] {
  const top = text.slice(0, MAX_PAGE_LENGTH);
  // A template speaks to its reader in comments.
  const blocks = readBlocks(kind === "template" ? top.replace(/<!--+ ?|(?<!-)-{2,}>/g, "") : top, path);
  return kind === "readme" ? findSection(blocks, (title) => CONTRIBUTING_HEADING.test(title)) : blocks;
}

function withoutRepeats(requirement: Requirement, said: SentenceMemory): Requirement {
  const fresh = requirement.excerpts.filter(({ text }) => !said.has(text));
  for (const { text } of fresh) said.add(text);
  // A recipe with a step missing would mislead.
  return requirement.topic === "recipe" && fresh.length > 0
    ? requirement
    : { ...requirement, excerpts: fresh };
}

/** Topics take turns, so that a long section on one can't hide the only sentence on another. */
function orderByImportance<Found extends Requirement>(found: readonly Found[]): Found[] {
  const turns = new Map<Topic, number>();
  const measureWeight = ({ firmness, topic, excerpts }: Found) =>
    topic === "recipe" ? excerpts.length : firmness;
  return found
    .toSorted((left, right) => measureWeight(right) - measureWeight(left))
    .map((requirement) => {
      const turn = turns.get(requirement.topic) ?? 0;
      turns.set(requirement.topic, turn + 1);
      return { requirement, turn, place: turn * TOPIC_ORDER.length + TOPIC_ORDER.indexOf(requirement.topic) };
    })
    .filter(({ requirement, turn }) => turn < TOPIC_LIMITS[requirement.topic])
    .sort((left, right) => left.place - right.place)
    .map(({ requirement }) => requirement);
}

function draftRequirement({ path, heading, lead, excerpts }: Requirement & Page): FactDraft {
  const quoted = lead ? [lead, ...excerpts] : excerpts;
  const parts = quoted.map(({ text, block, followsGap }, at) => {
    if (block.kind === "item" && block !== quoted[at - 1]?.block && quoted.length > 1) return `• ${text}`;
    return followsGap && at > 0 ? `… ${text}` : text;
  });
  const lines = {
    start_line: quoted[0]?.block.start_line ?? 1,
    end_line: quoted.at(-1)?.block.end_line ?? 1,
  };
  const content = formatQuotation({
    path,
    ...lines,
    heading: heading.length <= MAX_HEADING_LENGTH ? heading : "",
    words: cutAtWord(parts.join(" "), MAX_WORDS_LENGTH),
  });
  return { kind: "invariant", content, evidence: [{ path, ...lines }] };
}
