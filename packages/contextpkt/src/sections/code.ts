import type { Candidate, Item } from "../budget/candidate.js";
import type { Chunk } from "../code/chunks.js";
import { cuttableExcerpt, type Excerpt, excerpt, mergeExcerpts } from "../code/excerpt.js";
import { outlineItem } from "../code/outline.js";
import { type RelevantFile, SHORT_FILE_LINES } from "../code/relevant-files.js";
import type { Surrounding } from "../code/surroundings.js";
import type { CompileOptions, FileRanges } from "../contract.js";

/** Code is shown only if it is this likely for each of its characters, whatever the budget. */
const MIN_WORTH = 1.5e-6;
/** The ranker's second choice is right more often than its likelihood says. */
const FILE_EXPONENT = 0.8;
const DEFINITIONS_PER_LINE = 3;
/** How much code comes before the lines that explain it, in characters. */
const CODE_BEFORE_SURROUNDINGS = 2000;
/** A definition with many uses mustn't lose its own code to the list of them. */
const RELATED_BEFORE_CODE = 20;

const ADVICE = "Name a file, a symbol or an error message from the repository.";
const SECTION = { name: "code", tier: "main", required: true } as const;

/** For a task that little or nothing matches: it says so, and shows no code. */
export function noCodeSection(nearest: readonly RelevantFile[]): Candidate {
  const text =
    nearest.length > 0
      ? `No file matches the task well. ${ADVICE} These come nearest:`
      : `No file matches the task. ${ADVICE}`;
  return { ...SECTION, items: [{ label: "no match", text }, ...nearest.map((file) => outlineItem(file, 1))] };
}

export function codeSection(
  files: readonly RelevantFile[],
  {
    seen = [],
    files: pinned = [],
    related = [],
    surroundings = [],
  }: Pick<CompileOptions, "seen" | "files"> & {
    related?: readonly Item[];
    surroundings?: readonly Surrounding[];
  },
): Candidate {
  // Work under way is worth a packet even if all that it did was delete.
  if (files.length === 0) return { ...SECTION, required: false, items: related };

  // Each file that the caller named, or else the best one, gets code before any other gets a line.
  const leaders = new Set(files.slice(0, Math.max(1, new Set(pinned).size)));
  const excerpts = files
    .flatMap((file) => {
      const known = seen.filter(({ path }) => path === file.path).flatMap(({ ranges }) => ranges);
      const isLeader = leaders.has(file);
      return file.chunks
        .map((chunk) => ({ ...chunk, worth: estimateWorth(file, chunk) }))
        .filter(
          ({ worth }, at) =>
            worth >= MIN_WORTH || (isLeader && (at === 0 || file.text.length <= SHORT_FILE_LINES)),
        )
        .flatMap((chunk) => unseenParts(chunk, known).map((part) => ({ ...chunk, ...part })))
        .map((span, at) => {
          const leads = at === 0 && isLeader;
          return {
            item: leads ? cuttableExcerpt(file, span) : excerpt(file, span),
            leads,
            worth: span.worth,
          };
        });
    })
    .sort((left, right) => right.worth - left.worth);

  const listItems = (leading: boolean) =>
    excerpts.filter(({ leads }) => leads === leading).map(({ item }) => item);
  const rest = listItems(false);
  let length = 0;
  const early = rest.filter(({ text }) => {
    length += text.length;
    return length <= CODE_BEFORE_SURROUNDINGS;
  });
  return {
    ...SECTION,
    items: [
      ...listItems(true),
      ...files.map((file) => outlineItem(file, DEFINITIONS_PER_LINE)),
      ...related.slice(0, RELATED_BEFORE_CODE),
      ...early,
      ...surroundings,
      ...rest.slice(early.length),
      ...related.slice(RELATED_BEFORE_CODE),
    ],
    arrange: (chosen) => arrange(files, chosen, related),
  };
}

/** How likely a chunk is to matter, for each character that it costs. Counting its tokens would take too long. */
function estimateWorth(file: RelevantFile, { start, end, weight }: RelevantFile["chunks"][number]): number {
  // Indentation is nearly free, and a heading isn't.
  let length = file.path.length + 20;
  for (let line = start; line <= end; line++) length += (file.text[line - 1]?.trim().length ?? 0) + 4;
  return (file.weight ** FILE_EXPONENT * weight) / length;
}

/** Code by file and line, the lines that explain it, then one line for each file of which none is shown. */
function arrange(files: readonly RelevantFile[], chosen: readonly Item[], related: readonly Item[]): Item[] {
  const excerpts = chosen.filter((item): item is Excerpt => "span" in item);
  const byPath = new Map(
    files.map(({ path }) => [path, { excerpts: [] as Excerpt[], lines: new Set<number>() }]),
  );
  for (const each of excerpts) {
    const ofFile = byPath.get(each.shows?.path ?? "");
    ofFile?.excerpts.push(each);
    for (let line = each.span.start; line <= each.span.end; line++) ofFile?.lines.add(line);
  }
  const getExcerpts = (path: string) => byPath.get(path)?.excerpts ?? [];
  const isShown = ({ path, line }: Surrounding["beside"]) => byPath.get(path)?.lines.has(line) ?? false;

  const shown = files.flatMap((file) => mergeExcerpts(file, getExcerpts(file.path)));
  const explaining = chosen
    .filter((item): item is Surrounding => "beside" in item)
    .filter(({ beside, repeats }) => isShown(beside) && !repeats.every(isShown));
  const isAffected = new Set(related);
  const lines = chosen.filter(
    (item) => !isAffected.has(item) && item.shows && getExcerpts(item.shows.path).length === 0,
  );
  const affected = chosen.filter((item) => isAffected.has(item));
  const captioned = (caption: string, items: readonly Item[]) =>
    shown.length > 0 && items.length > 0 ? [{ label: "", text: caption }, ...items] : items;
  return [
    ...shown,
    ...captioned("Around this code:", explaining),
    ...captioned("Also relevant:", lines),
    ...captioned("What it may affect:", affected),
  ];
}

function unseenParts(chunk: Chunk, seen: FileRanges["ranges"]): { start: number; end: number }[] {
  return seen.reduce(
    (parts, [from, to]) =>
      parts
        .flatMap(({ start, end }) => [
          { start, end: Math.min(end, from - 1) },
          { start: Math.max(start, to + 1), end },
        ])
        .filter(({ start, end }) => start <= end),
    [{ start: chunk.start, end: chunk.end }],
  );
}
