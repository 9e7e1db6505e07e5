import { getFileName } from "@gromit/text/internal";
import type { CodeSearch, CompileOptions, ProjectView } from "../contract.js";
import { scaleForBreadth } from "./breadth.js";
import type { FieldOwner } from "./field-owners.js";
import type { Pointer } from "./pointer.js";

export const MAX_FILES = 15;
/** A file less likely than this isn't relevant, whatever the budget. */
const MIN_LIKELIHOOD = 0.006;
/** No more files are named once those before them are this likely together. */
const ENOUGH = 0.93;
/** Beside files that the caller chose, the ranker's choices come second. */
const BESIDE_PINNED = 0.3;
/** Beside what the task names, a file that only has its words must be this likely. */
const BESIDE_POINTERS = 0.1;
const FILES_IF_WEAK = 3;

interface Request extends Pick<CompileOptions, "files" | "spec"> {
  readonly query: string;
  readonly pointers: readonly Pointer[];
  readonly owners: readonly FieldOwner[];
  /** The text is about many things, so one sure file isn't enough. */
  readonly isBroad: boolean;
}

/** Each file that bears on a query, with its likelihood, best first. The caller's own come before all. */
export async function chooseFiles(
  view: ProjectView,
  search: CodeSearch,
  request: Request,
): Promise<Map<string, number>> {
  const { files: pinned = [], pointers, owners, query, isBroad } = request;
  const ranked = await listLikelihoods(view, search, request);
  const pointed = new Set(pointers.map(({ path }) => path));
  const chosen = new Map(pinned.map((path) => [path, 1]));
  for (const path of pointed) {
    if (!chosen.has(path)) chosen.set(path, Math.max(ranked.get(path) ?? 0, 1 / (pointed.size + 1)));
  }

  const most = search.isWeak ? (chosen.size > 0 ? 0 : FILES_IF_WEAK) : MAX_FILES;
  // A new field passes through the forms, queries and views that are named after its type.
  const isOfOwner = (path: string) =>
    owners.some(({ definition }) => getFileName(path).toLowerCase().includes(definition.name.toLowerCase()));
  let covered = 0;
  for (const [path, likelihood] of [...ranked].slice(0, most)) {
    if (likelihood < MIN_LIKELIHOOD / scaleForBreadth(search) || (covered >= ENOUGH && !isBroad)) break;
    covered += likelihood;
    if (pointed.size > 0 && likelihood < BESIDE_POINTERS && !isOfOwner(path)) continue;
    // An unlikely test is for the proof to name.
    const isMinorTest = view.file(path)?.role === "test" && likelihood < BESIDE_POINTERS && chosen.size > 0;
    if (!chosen.has(path) && !isMinorTest)
      chosen.set(path, likelihood * (pinned.length > 0 ? BESIDE_PINNED : 1));
  }

  const bestFirst = new Map([...chosen].sort((left, right) => right[1] - left[1]));
  // A file that the task names is listed even if it can't be read, with the reason.
  for (const { path } of search.hits) {
    if (view.file(path)?.skipped && query.includes(getFileName(path)) && !chosen.has(path))
      bestFirst.set(path, 1);
  }
  return bestFirst;
}

/** The hits that a packet may show, best first. They share the likelihood of those that it may not. */
async function listLikelihoods(
  view: ProjectView,
  { hits }: CodeSearch,
  { query, spec }: Request,
): Promise<Map<string, number>> {
  const isSpec = (path: string) => path === spec?.path || spec?.siblings?.some((each) => each.path === path);
  const kept: CodeSearch["hits"][number][] = [];
  for (const hit of hits) {
    if (!isSpec(hit.path) && !view.file(hit.path)?.skipped && !(await isRuleFile(view, hit.path, query)))
      kept.push(hit);
  }
  const addUp = (some: CodeSearch["hits"]) => some.reduce((sum, { score }) => sum + score, 0);
  const total = addUp(kept) + Math.max(0, 1 - addUp(hits));
  return new Map(kept.map(({ path, score }) => [path, score / (total || 1)]));
}

/** Rule files have a section of their own. */
async function isRuleFile(view: ProjectView, path: string, query: string): Promise<boolean> {
  if (view.file(path)?.role !== "docs" || query.includes(getFileName(path))) return false;
  return (await view.conventionsFor([path])).flat().some((rule) => rule.path === path);
}
