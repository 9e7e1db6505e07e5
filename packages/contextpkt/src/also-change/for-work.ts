import type { CodeLine, Companion } from "@gromit/fact/contract";
import { codeList, indexBy, inlineCode, inlineText, plural } from "@gromit/text/internal";
import type { Candidate, Item } from "../budget/candidate.js";
import type { ProjectView, WorkUnderWay } from "../contract.js";
import { describeHistory, fileItem, listUses, locate } from "./items.js";

const MAX_IMPORTERS = 5;
const COMPANIONS = { most: 10, likelihood: 0.008 };
const MIN_SHARED_COMMITS = 2;
const NAMES = { checked: 8, shown: 3 };

type Related = WorkUnderWay["related"][number];

/** The files that some work has yet to touch, likeliest first, each with its reason or its lines. */
export async function alsoChangeForWork(view: ProjectView, work: WorkUnderWay): Promise<Candidate> {
  const uses = listOpenUses(view, work);
  const { broken, habits, importers } = sortRelated(view, work);
  const describe = ({ path, reason }: Related) => fileItem(path, inlineText(reason));

  const likeliest: Item[] = [];
  for (const companion of listLikelyCompanions(view, work)) {
    const { path } = companion;
    const habit = habits.find((each) => each.path === path);
    const firstUse = uses.find(({ shows }) => shows?.path === path);
    const reason = habit || firstUse ? undefined : await explainCompanion(view, work, companion);
    const item = habit ? describe(habit) : (firstUse ?? (reason && fileItem(path, reason)));
    if (item && !broken.some((each) => each.path === path)) likeliest.push(item);
  }

  const isUnlisted = ({ path }: Related) => !likeliest.some(({ shows }) => shows?.path === path);
  const otherImporters = importers.filter(isUnlisted);
  const rest = otherImporters.length - MAX_IMPORTERS;
  const restNote = `- ${plural(rest, "more file imports", "more files import")} what changed.`;
  const items = [
    ...broken.map(describe),
    ...likeliest,
    ...habits.filter(isUnlisted).map(describe),
    ...uses.filter((use) => !likeliest.includes(use)),
    ...otherImporters.slice(0, MAX_IMPORTERS).map(describe),
    ...(rest > 0 ? [{ label: "other importers", text: restNote }] : []),
  ];
  return { name: "also-change", tier: "main", items, arrange: groupByFile };
}

/** The uses of the changed definitions that the work hasn't reached. Each definition gets a line before any gets two. */
function listOpenUses(view: ProjectView, { definitions = [], files, leftovers }: WorkUnderWay): Item[] {
  const changedLines = new Map(files.map(({ path, edits }) => [path, edits?.changed ?? []]));
  const added = new Set(files.filter(({ status }) => status === "added").map(({ path }) => path));
  const broken = new Set(leftovers?.map(locate));
  const isOpen = (line: CodeLine) =>
    view.file(line.path) !== undefined &&
    !added.has(line.path) &&
    !broken.has(locate(line)) &&
    !changedLines.get(line.path)?.some(([start, end]) => start <= line.line && line.line <= end);
  return definitions
    .flatMap((definition) => listUses(view, definition, isOpen).map((item, turn) => ({ item, turn })))
    .sort((left, right) => left.turn - right.turn)
    .map(({ item }) => item);
}

/** An importer says nothing where the uses of the changed definitions are known. */
function sortRelated(view: ProjectView, { related, definitions = [] }: WorkUnderWay) {
  const explained = new Set(definitions.map(({ path }) => path));
  const listUnexplained = ({ imports = [] }: Related) => imports.filter((path) => !explained.has(path));
  const isBroken = (each: Related) => listUnexplained(each).some((path) => !view.file(path));
  const others = related.filter((each) => !isBroken(each));
  return {
    broken: related.filter(isBroken),
    habits: others.filter(({ isOnlyImporter }) => !isOnlyImporter),
    importers: others.filter((each) => each.isOnlyImporter && listUnexplained(each).length > 0),
  };
}

function listLikelyCompanions(view: ProjectView, { companions = [] }: WorkUnderWay): Companion[] {
  return companions
    .filter(({ path, score }) => score >= COMPANIONS.likelihood && view.file(path))
    .slice(0, COMPANIONS.most);
}

/** Undefined for a file that only resembles the work. */
async function explainCompanion(
  view: ProjectView,
  work: WorkUnderWay,
  { path, names, history }: Companion,
): Promise<string | undefined> {
  const words = new Set(((await view.readText(path)) ?? "").match(/\w+/g));
  const held = names.slice(0, NAMES.checked).filter((name) => words.has(name));
  const imports = work.related.find((each) => each.path === path)?.imports?.filter((each) => view.file(each));
  let importer: string | undefined;
  for (const changed of work.files) {
    if (!importer && (await view.importsOf(changed.path)).includes(path)) importer = changed.path;
  }
  const reasons = [
    held.length > 0 && `has ${codeList(held.slice(0, NAMES.shown), NAMES.shown)}, as the edits do`,
    history &&
      history.together >= MIN_SHARED_COMMITS &&
      view.file(history.path) &&
      describeHistory(history.path, history),
    importer && `is imported by ${inlineCode(importer)}`,
    imports?.[0] && `imports ${inlineCode(imports[0])}`,
  ];
  return reasons.filter(Boolean).slice(0, 2).join("; ") || undefined;
}

/** A file's lines stand together, where its first one is. */
function groupByFile(chosen: readonly Item[]): Item[] {
  return [...indexBy(chosen, ({ shows, label }) => [shows?.path ?? label]).values()].flat();
}
