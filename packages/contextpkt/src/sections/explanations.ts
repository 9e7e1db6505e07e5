import { inlineCode } from "@gromit/text/internal";
import { type Candidate, quotation } from "../budget/candidate.js";
import type { ProjectView } from "../contract.js";
import { collectTellingStems, countShared } from "../rule-files/choose-passages.js";
import { parseSections } from "../rule-files/parse-sections.js";
import { formatPassages } from "../rule-files/rule-file-item.js";
import { GENERAL_TITLE } from "../rule-files/topics.js";
import { ruleItem } from "./rules.js";

/** One word in common is mostly chance. */
const MIN_SHARED_STEMS = 2;

/** The doctrine, and the sections of rule files, that speak of what a question asks. The rest is for editing. */
export async function explanationSections(
  view: ProjectView,
  { question, files }: { question: string; files: readonly string[] },
): Promise<Candidate[]> {
  const stems = collectTellingStems(question);
  const needed = Math.max(1, Math.min(MIN_SHARED_STEMS, stems.size));
  const rules = view.rules.filter(
    (rule) =>
      (rule.scope.length === 0 || files.some((path) => view.ruleApplies(rule, path))) &&
      countShared(rule.summary, stems) >= needed,
  );

  const ruleFiles = new Map((await view.conventionsFor(files)).flat().map((file) => [file.hash, file]));
  const quotations = [...ruleFiles.values()].flatMap(({ path, content }) => {
    const passages = parseSections(content)
      .filter(({ title, level }) => level > 1 && countShared(title, stems) > 0)
      .filter(({ title, blocks }) => blocks.length > 0 && !GENERAL_TITLE.test(title))
      .map((section) => ({ section, blocks: section.blocks }));
    const body = formatPassages(passages);
    return body ? [quotation({ label: path }, { caption: `From ${inlineCode(path)}, in part:`, body })] : [];
  });
  return [
    { name: "doctrine", tier: "core", items: rules.map((rule) => ruleItem(rule)) },
    { name: "conventions", tier: "extra", items: quotations },
  ];
}
