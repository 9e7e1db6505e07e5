import { collectStems, foldersAbove, getFileName } from "@gromit/text/internal";
import { isPlainWord } from "@gromit/text/internal/prompt";
import { type Block, formatSection, type RuleSection } from "./parse-sections.js";
import { BINDING, GENERAL_TITLE, TOPICS, VAGUE_WORDS } from "./topics.js";

/** What the sections of a rule file are judged by. */
export interface Interest {
  readonly paths: readonly string[];
  /** Of the task's telling words. */
  readonly stems: ReadonlySet<string>;
  score(passages: readonly { title: string; text: string }[]): number[];
}

/** What is kept of a section. */
export interface Passage {
  readonly section: RuleSection;
  readonly blocks: readonly Block[];
}

/** What stands above the first subheading is usually meant for every task, if it is this short. */
const INTRODUCTION_LENGTH = 600;
/** A section is kept for the words of its body only if it is among the best, and shares several with the task. */
const BY_BODY = { most: 2, shareOfBest: 0.7, stems: 3 };
/** The end of a long task is mostly logs and templates, which have every word. */
const TASK_START_LENGTH = 500;

let vagueStems: ReadonlySet<string> | undefined;

/** The stems of a text's words, without those that any task or path may have. */
export function collectTellingStems(text: string): Set<string> {
  const words = text.slice(0, TASK_START_LENGTH).match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  const stems = collectStems(words.filter((word) => !isPlainWord(word.toLowerCase())).join(" "));
  vagueStems ??= collectStems(VAGUE_WORDS);
  for (const stem of stems) if (vagueStems.has(stem)) stems.delete(stem);
  return stems;
}

/** For an edit: the sections that bear on it, and from the others, what always holds or names its files. */
export function choosePassages(sections: readonly RuleSection[], interest: Interest): Passage[] {
  const matching = findMatchingSections(sections, interest);
  const pathStems = new Set(
    interest.paths.flatMap((path) => [...collectTellingStems(path.replace(/\.\w+$/, ""))]),
  );
  const places = listPlaces(interest.paths);
  const isWanted = ({ kind, lines }: Block) =>
    kind !== "code" && lines.some((line) => BINDING.test(line) || namesPlace(line, places));

  return sections.flatMap((section, at) => {
    const isIntroduction =
      at === 0 &&
      !(section.title && section.level > 1) &&
      formatSection(section).length <= INTRODUCTION_LENGTH;
    const isWhole = isIntroduction || matching.has(section) || isForFiles(section, interest.paths, pathStems);
    const blocks = isWhole ? section.blocks : addContext(section.blocks, isWanted);
    return blocks.length > 0 ? [{ section, blocks }] : [];
  });
}

/** The sections whose title has one of the task's words, or whose body has several. */
function findMatchingSections(sections: readonly RuleSection[], interest: Interest): Set<RuleSection> {
  const { stems, score } = interest;
  if (stems.size === 0) return new Set();
  const passages = sections.map((section) => ({ title: section.title, text: formatSection(section) }));
  const scores = score(passages);
  const best = scores.reduce((most, each) => Math.max(most, each), 0);
  const byBody = sections
    .map((section, at) => ({ section, score: scores[at] ?? 0 }))
    .filter((each) => each.score > 0 && each.score >= best * BY_BODY.shareOfBest)
    .sort((left, right) => right.score - left.score)
    .slice(0, BY_BODY.most)
    .map(({ section }) => section)
    .filter((section) => countShared(formatSection(section), stems) >= Math.min(BY_BODY.stems, stems.size));
  const byTitle = sections.filter(({ title, level }) => level > 1 && countShared(title, stems) > 0);
  return new Set([...byBody, ...byTitle]);
}

export function countShared(text: string, stems: ReadonlySet<string>): number {
  return [...collectStems(text)].filter((stem) => stems.has(stem)).length;
}

/** The nearest heading that tells decides: "Errors" under "Go" is for Go, and "Naming" alone is for any file. */
function isForFiles(section: RuleSection, paths: readonly string[], pathStems: ReadonlySet<string>): boolean {
  if (countShared(section.title, pathStems) > 0 && section.level > 1) return true;
  let isGeneral = false;
  for (let each: RuleSection | undefined = section; each; each = each.parent) {
    const { title, level } = each;
    // A top heading mostly names the whole file.
    if (level === 1 && each !== section) break;
    if (BINDING.test(title)) return true;
    // "Discovery (Rust)" is about discovery, and not for every Rust file.
    const [subject = ""] = title.split("(");
    const topics = TOPICS.filter(({ heading }) => heading.test(subject));
    if (topics.length > 0) return topics.some((topic) => paths.some((path) => topic.path.test(path)));
    isGeneral ||= GENERAL_TITLE.test(title);
  }
  return isGeneral;
}

/** How a rule would name these files: by name, or by a folder that is narrower than a top one. */
function listPlaces(paths: readonly string[]): Set<string> {
  const folders = paths.flatMap((path) => foldersAbove(path).filter((folder) => folder.includes("/")));
  return new Set([...paths, ...paths.map(getFileName), ...folders]);
}

function namesPlace(line: string, places: ReadonlySet<string>): boolean {
  return (line.match(/[\w./-]+/g) ?? []).some((word) => places.has(word.replace(/^\.?\/|[./]$/g, "")));
}

/** The wanted blocks, with all that is under them and all that they are under, so that each stays true. */
function addContext(blocks: readonly Block[], isWanted: (block: Block) => boolean): Block[] {
  const kept = new Set<Block>();
  for (const block of blocks)
    if ((block.parent && kept.has(block.parent)) || isWanted(block)) kept.add(block);
  for (const block of blocks.toReversed()) if (block.parent && kept.has(block)) kept.add(block.parent);
  return kept.size === blocks.length ? [...blocks] : blocks.filter((block) => kept.has(block));
}
