import type { RuleFile } from "@gromit/conventions/contract";
import type { DoctrineGap, Rule } from "@gromit/doctrine/contract";
import { describeDoctrineGap, describeRule } from "@gromit/fact/internal/plain";
import { abbreviate, getFolder } from "@gromit/text/internal";
import type { Candidate, Item } from "../budget/candidate.js";
import type { ProjectView } from "../contract.js";
import { collectTellingStems, type Interest } from "../rule-files/choose-passages.js";
import { isNested, ruleFileItem } from "../rule-files/rule-file-item.js";

const MAX_PLANNED = 20;
/** The files after these are too unlikely to bring in the sections on their language or folder. */
const LIKELY_FILES = 4;

/** The files that a piece of work is about. */
export interface Subjects {
  /** Most relevant first. */
  readonly files: readonly string[];
  /** Paths that it names and that don't exist yet. Their rules apply whatever code is shown. */
  readonly planned: readonly string[];
  /** What is to be done, in words. */
  readonly text: string;
}

export function collectSubjects(
  view: ProjectView,
  files: readonly { path: string }[],
  text: string,
): Subjects {
  const mentioned = text.match(/(?<![\w/:.@-])\w[\w.-]*(?:\/[\w.-]+)+\.[a-z]\w*/g) ?? [];
  return {
    text,
    files: files.map(({ path }) => path),
    planned: [...new Set(mentioned)].filter((path) => !view.file(path)).slice(0, MAX_PLANNED),
  };
}

export function ruleItem(rule: Rule, concerns?: readonly string[]): Item {
  const item = { label: rule.id, facts: [{ fact_id: rule.id, category: "declared" }], concerns } as const;
  const shorten = (length: number) =>
    length < 200
      ? undefined
      : { ...item, text: describeRule({ ...rule, summary: `${abbreviate(rule.summary, length)} [cut]` }) };
  return { ...item, text: describeRule(rule), shorten };
}

export function gapItem(gap: DoctrineGap, concerns?: readonly string[]): Item {
  return { label: "missing doctrine", text: describeDoctrineGap(gap), concerns };
}

/** Rules scoped to the best files come first, then those for every file, then the rest. */
export function doctrineSection(view: ProjectView, { files, planned }: Subjects): Candidate {
  const items = view.rules.flatMap((rule) => {
    if (rule.scope.length === 0) return [{ item: ruleItem(rule), rank: 1.5 }];
    if (planned.some((path) => view.ruleApplies(rule, path))) return [{ item: ruleItem(rule), rank: 0 }];
    const concerns = files.filter((path) => view.ruleApplies(rule, path));
    return concerns[0] ? [{ item: ruleItem(rule, concerns), rank: files.indexOf(concerns[0]) }] : [];
  });
  const gaps = (view.doctrineGaps ?? []).flatMap((gap) => {
    if (gap.scope.length === 0 || planned.some((path) => view.ruleApplies(gap, path))) return [gapItem(gap)];
    const concerns = files.filter((path) => view.ruleApplies(gap, path));
    return concerns.length > 0 ? [gapItem(gap, concerns)] : [];
  });
  return {
    name: "doctrine",
    tier: "core",
    items: [...items.sort((left, right) => left.rank - right.rank).map(({ item }) => item), ...gaps],
  };
}

/** Each rule file once, those nearest to the best file first. */
export async function conventionsSection(
  view: ProjectView,
  { files, planned, text }: Subjects,
): Promise<Candidate> {
  // A section about "Python" or "migrations" bears on a task through its files.
  const query = [text, ...files.slice(0, 3), ...planned.slice(0, MAX_PLANNED)].join("\n");
  const found = new Map<string, { file: RuleFile; subjects: string[] }>();
  const paths = [...files, ...planned];
  const ruleFiles = await view.conventionsFor(paths);
  for (const [at, subject] of paths.entries()) {
    for (const file of ruleFiles[at] ?? []) {
      if (!found.get(file.hash)?.subjects.push(subject)) found.set(file.hash, { file, subjects: [subject] });
    }
  }
  if (found.size === 0) return { name: "conventions", tier: "extra", items: [] };
  const plannedPaths = new Set(planned);
  const likely = new Set([...files.slice(0, LIKELY_FILES), ...planned]);
  const stems = collectTellingStems(text);
  const score: Interest["score"] = (passages) => view.scorePassages(query, passages);
  const ranked = [...found.values()].map(({ file, subjects }) => {
    const concerns =
      getFolder(file.path) === "." || subjects.some((subject) => plannedPaths.has(subject))
        ? undefined
        : subjects;
    const item = ruleFileItem(file, concerns, {
      paths: subjects.filter((path) => likely.has(path)),
      stems,
      score,
    });
    // Of the general files the shortest is served first, so that a long one can't crowd out the others.
    return { item, rank: file.activation === "glob" || isNested(file) ? 0 : item.text.length };
  });
  const places = new Map(ranked.map(({ item }, at) => [item.label, at]));
  const items = ranked.toSorted((left, right) => left.rank - right.rank).map(({ item }) => item);
  const place = ({ label }: Item) => places.get(label) ?? 0;
  const arrange = (chosen: readonly Item[]) => chosen.toSorted((left, right) => place(left) - place(right));
  return { name: "conventions", tier: "extra", items, arrange };
}
