import type { ChangedDefinition, CodeLine, Leftover } from "@gromit/fact/contract";
import { qualifyName } from "@gromit/fact/internal/uses";
import { inlineCode, inlineText, listSome, plural, shellQuote } from "@gromit/text/internal";
import type { Candidate, Item } from "../budget/candidate.js";
import type { ProjectView, WorkUnderWay } from "../contract.js";

/** For one definition. The rest are counted, and `refs` lists them. */
const MAX_RESOLVED = 12;
const MAX_POSSIBLE = 4;
const MAX_IMPORTERS = 5;

const locate = ({ path, line }: CodeLine) => `${path}:${line}`;

function quoteLine(line: CodeLine, note: string): Item {
  return {
    label: locate(line),
    text: `- ${inlineCode(locate(line))} ${note}: ${inlineCode(line.text)}`,
    shows: { path: line.path },
  };
}

/** What else the work may affect: the uses of each changed definition, and then whole files. */
export function listAffected(view: ProjectView, work: WorkUnderWay): Item[] {
  const { definitions = [], related, files } = work;
  const changedLines = new Map(files.map(({ path, edits }) => [path, edits?.changed ?? []]));
  const added = new Set(files.filter(({ status }) => status === "added").map(({ path }) => path));
  const broken = new Set(work.leftovers?.map(locate));
  const isOpen = (line: CodeLine) =>
    view.file(line.path) !== undefined &&
    !added.has(line.path) &&
    !broken.has(locate(line)) &&
    !changedLines.get(line.path)?.some(([start, end]) => start <= line.line && line.line <= end);

  // Each definition gets its first line before any gets a second.
  const uses = definitions
    .flatMap((definition) => listUses(view, definition, isOpen).map((item, turn) => ({ item, turn })))
    .sort((left, right) => left.turn - right.turn)
    .map(({ item }) => item);
  const explained = new Set(definitions.map(({ path }) => path));
  const wholeFiles = related.filter(
    ({ isOnlyImporter, imports = [] }) =>
      !isOnlyImporter || imports.some((path) => !explained.has(path) && !view.file(path)),
  );
  const listed = new Set(wholeFiles);
  const importers = related.filter(
    (each) => !listed.has(each) && each.imports?.some((path) => !explained.has(path)),
  );
  const describeFile = ({ path, reason }: WorkUnderWay["related"][number]): Item => ({
    label: path,
    text: `- ${inlineCode(path)} ${inlineText(reason)}`,
    shows: { path },
  });
  const rest = importers.length - MAX_IMPORTERS;
  return [
    ...wholeFiles.map(describeFile),
    ...uses,
    ...importers.slice(0, MAX_IMPORTERS).map(describeFile),
    ...(rest > 0
      ? [
          {
            label: "other importers",
            text: `- ${plural(rest, "more file imports", "more files import")} what changed.`,
          },
        ]
      : []),
  ];
}

function listUses(
  view: ProjectView,
  definition: ChangedDefinition,
  isOpen: (line: CodeLine) => boolean,
): Item[] {
  const name = inlineCode(qualifyName(definition));
  // The tests that use it are in the proof.
  const uses = definition.uses.filter(
    (use) => isOpen(use) && use.kind !== "import" && view.file(use.path)?.role !== "test",
  );
  const resolved = uses.filter(({ certainty }) => certainty === "resolved");
  const possible = uses.filter(({ certainty }) => certainty === "possible");
  // A few of the places that name a much-used type say nothing of which its change affects.
  const isCallable = definition.kind === "function" || definition.kind === "method";
  const shown = [
    ...(isCallable || resolved.length <= MAX_RESOLVED ? resolved.slice(0, MAX_RESOLVED) : []),
    ...(possible.length > MAX_POSSIBLE ? [] : possible),
  ];
  const items = [
    ...shown.map((use) =>
      quoteLine(
        use,
        `${use.within ? `in ${inlineCode(use.within)} ` : ""}${use.certainty === "resolved" ? "uses" : "may use"} ${name}`,
      ),
    ),
    ...definition.links
      .filter(isOpen)
      .slice(0, MAX_RESOLVED)
      .map((link) => quoteLine(link, `is the ${link.relation} of ${name}`)),
  ];
  if (shown.length === uses.length) return items;
  const counts = `${resolved.length} resolved and ${possible.length} possible uses outside the tests`;
  const command = inlineCode(`gromit refs ${shellQuote(`${definition.path}:${definition.start_line}`)}`);
  return [
    { label: `uses of ${definition.name}`, text: `- ${name} has ${counts}. ${command} lists them all.` },
    ...items,
  ];
}

const LEFTOVER_VERBS: Readonly<Record<Leftover["certainty"], string>> = {
  resolved: "still uses",
  possible: "may still use",
  mention: "still mentions",
};

/** The lines that still have a name which the work has removed or renamed. */
export function leftoversSection(view: ProjectView, { leftovers = [], unexplored }: WorkUnderWay): Candidate {
  const lines = leftovers
    .filter(({ path }) => view.file(path))
    .map((leftover) =>
      quoteLine(leftover, `${LEFTOVER_VERBS[leftover.certainty]} ${inlineCode(leftover.name)}`),
    );
  return { name: "leftovers", tier: "core", items: [...describeGaps(view, unexplored), ...lines] };
}

function describeGaps(view: ProjectView, unexplored: WorkUnderWay["unexplored"]): Item[] {
  const { files = 0, definitions = 0, names = 0, unread = [] } = unexplored ?? {};
  const named = unread.filter((path) => view.file(path)).map(inlineCode);
  const gaps = [
    files > 0 && plural(files, "more changed file"),
    definitions > 0 && `the uses of ${plural(definitions, "more changed definition")}`,
    names > 0 && plural(names, "more removed name"),
    named.length > 0 && `the code of ${listSome(named, 3)}`,
  ].filter(Boolean);
  return gaps.length > 0 ? [{ label: "not looked at", text: `Not looked at: ${gaps.join("; ")}.` }] : [];
}
