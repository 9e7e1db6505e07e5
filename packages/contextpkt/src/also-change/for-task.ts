import type { Precedent, SharedHistory } from "@gromit/fact/contract";
import { inFolder, inlineCode, uniqueBy } from "@gromit/text/internal";
import type { Candidate, Item } from "../budget/candidate.js";
import { outlineItem } from "../code/outline.js";
import type { Findings, RelevantFile } from "../code/relevant-files.js";
import type { ProjectView } from "../contract.js";
import { listFieldOwners } from "./field-owners.js";
import { describeHistory, fileItem, quoteLine } from "./items.js";
import { listManifests } from "./manifests.js";
import { listNamedUses, type NamedUses } from "./named-uses.js";
import { describeTemplate, findTemplate } from "./templates.js";

const SHARE = 0.08;
/** The files whose relations are followed: few, and nearly as likely as the best. */
const ANCHORS = { count: 3, weight: 0.5 };
/** A file that usually changes with an anchor: in this many commits, this share of them, and this likely in all. */
const HABIT = { commits: 3, share: 0.3, likelihood: 0.12, files: 4 };
/** A looser tie than these is chance: most files have met a busy one, or import a central one. */
const TIE = { commits: 2, share: 0.08, likelihoodOfImport: 0.02 };
const LINKS = { likelihood: 0.3, most: 6 };
const MAX_FROM_PRECEDENT = 3;
const DEFINITIONS_PER_LINE = 2;
/** Unlike the name of a function that is yet to be written. */
const PRODUCT_NAME = /^(?:[A-Z][A-Za-z\d]*|[a-z\d]+)$/;

interface Evidence extends Findings {
  readonly precedent?: Precedent;
  readonly named: NamedUses;
}

interface Anchor {
  readonly file: RelevantFile;
  readonly history: readonly SharedHistory[];
  readonly imports: readonly string[];
}

/** What a change to the likeliest files may reach. `moved` are the ranker's files that it names, and `code` needn't. */
export async function alsoChangeForTask(
  view: ProjectView,
  evidence: Evidence,
): Promise<{ section: Candidate; moved: ReadonlySet<string> }> {
  const { files, search, family, precedent, named, isLost } = evidence;
  const anchors = isLost || family ? [] : await listAnchors(view, evidence);
  const tied: Item[] = [];
  for (const file of isLost ? [] : files.filter(({ shown }) => shown.length === 0)) {
    const tie = await findTie(view, file, { anchors, precedent });
    if (tie) tied.push(outlineItem(file, DEFINITIONS_PER_LINE, tie));
  }

  const isShown = (path: string, line: number) =>
    files.some(
      (file) => file.path === path && file.shown.some(({ start, end }) => start <= line && line <= end),
    );
  const isOpen = ({ path, line }: { path: string; line: number }) =>
    view.file(path) !== undefined && !isShown(path, line);
  const lines = [
    ...named.notes,
    ...listNamedUses(view, evidence, isOpen),
    ...(named.definitions.length > 0 || anchors.length === 0 ? [] : await listLinks(view, files, isOpen)),
  ];

  const owners = isLost ? [] : await listFieldOwners(view, evidence.owners, isOpen);

  const quoted = [...owners, ...lines].flatMap(({ shows }) => shows ?? []);
  const listed = new Set([...files, ...quoted].map(({ path }) => path));
  const isNew = ({ shows }: Item) => shows !== undefined && !listed.has(shows.path) && listed.add(shows.path);
  const isProduct =
    search.isAddition &&
    evidence.absentNames.some((name) => PRODUCT_NAME.test(name)) &&
    (!family || family.isGuess);
  const wholeFiles = [
    ...listTemplate(view, anchors[0]),
    ...listFamilyHabits(view, evidence),
    ...listHabits(view, anchors),
    ...listUnrankedOfPrecedent(view, precedent),
    ...(isProduct ? listManifests(view, isLost ? undefined : files[0]?.path) : []),
  ].filter(isNew);
  // Notes on two namesakes share a label, and show no file.
  const items = uniqueBy([...owners, ...tied, ...lines, ...wholeFiles], (item) =>
    item.shows ? item.label : item,
  );
  return {
    section: { name: "also-change", tier: "aside", share: SHARE, items },
    moved: new Set(tied.map(({ label }) => label)),
  };
}

async function listAnchors(view: ProjectView, { files, search }: Evidence): Promise<Anchor[]> {
  const likeliest = files.filter(({ shown, weight }) => shown.length > 0 && weight >= ANCHORS.weight);
  return Promise.all(
    likeliest.slice(0, ANCHORS.count).map(async (file) => ({
      file,
      history: search.listChangedWith?.(file.path) ?? [],
      imports: await view.importsOf(file.path),
    })),
  );
}

async function findTie(
  view: ProjectView,
  { path, likelihood }: RelevantFile,
  { anchors, precedent }: { anchors: readonly Anchor[]; precedent?: Precedent },
): Promise<string | undefined> {
  for (const { file, history, imports } of anchors) {
    if (path === findTemplate(file.path, imports)) return describeTemplate(file.path);
    const shared = history.find((other) => other.path === path);
    if (shared && shared.together >= Math.max(TIE.commits, shared.of * TIE.share))
      return describeHistory(file.path, shared);
    if (likelihood < TIE.likelihoodOfImport) continue;
    if (imports.includes(path)) return `imported by ${inlineCode(file.path)}`;
    if ((await view.importsOf(path)).includes(file.path)) return `imports ${inlineCode(file.path)}`;
  }
  return precedent?.paths.includes(path) ? "changed in the precedent" : undefined;
}

/** Those of the likeliest definition, since a whole file of views has too many. */
async function listLinks(
  view: ProjectView,
  files: readonly RelevantFile[],
  isOpen: (line: { path: string; line: number }) => boolean,
): Promise<Item[]> {
  const leaders = files.filter(({ isLeader, likelihood }) => isLeader && likelihood >= LINKS.likelihood);
  // Of a table of routes and its handler, the handler leads further.
  const file =
    leaders.find(({ shown }) => /function|method/.test(shown[0]?.definition?.kind ?? "")) ?? leaders[0];
  if (!file) return [];
  const definition = file.shown[0]?.definition;
  const links = ((await view.linksOf?.(file.path, definition)) ?? []).filter(isOpen);
  const subject = inlineCode(definition?.name ?? file.path);
  return links.length > LINKS.most
    ? []
    : links.map((link) => quoteLine(link, `is the ${link.relation} of ${subject}`));
}

function listTemplate(view: ProjectView, anchor: Anchor | undefined): Item[] {
  const template = anchor && findTemplate(anchor.file.path, anchor.imports);
  return template && isEditedByHand(view, template)
    ? [fileItem(template, describeTemplate(anchor.file.path))]
    : [];
}

function listHabits(view: ProjectView, anchors: readonly Anchor[]): Item[] {
  return anchors
    .flatMap(({ file, history }) =>
      history
        .filter(({ together, of }) => together >= Math.max(HABIT.commits, of * HABIT.share))
        .filter(({ together, of }) => (file.likelihood * together) / of >= HABIT.likelihood)
        .filter(({ path }) => isEditedByHand(view, path))
        .map((shared) => fileItem(shared.path, describeHistory(file.path, shared))),
    )
    .slice(0, HABIT.files);
}

function listFamilyHabits(view: ProjectView, { family }: Evidence): Item[] {
  return (family?.habits ?? [])
    .filter(({ path }) => isEditedByHand(view, path))
    .map(({ path, together, of }) =>
      fileItem(
        path,
        `changed in ${together} of the last ${of} commits that added one${inFolder(family?.folder ?? ".")}`,
      ),
    );
}

/** The ranker has weighed a precedent's source files, but hardly puts a manifest or a schema forward. */
function listUnrankedOfPrecedent(view: ProjectView, precedent: Precedent | undefined): Item[] {
  const paths = (precedent?.paths ?? []).filter(
    (path) => !precedent?.added.includes(path) && /^(?:config|data)$/.test(view.file(path)?.role ?? ""),
  );
  return paths.length > MAX_FROM_PRECEDENT
    ? []
    : paths.map((path) => fileItem(path, "changed in the precedent"));
}

/** Tests are in the proof. */
function isEditedByHand(view: ProjectView, path: string): boolean {
  return !/^(?:test|generated|vendored)$/.test(view.file(path)?.role ?? "generated");
}
