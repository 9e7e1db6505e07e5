import type { Candidate, Item } from "../budget/candidate.js";
import type { Chunk } from "../code/chunks.js";
import { cuttableExcerpt, type Excerpt, excerpt, mergeExcerpts } from "../code/excerpt.js";
import { outlineItem } from "../code/outline.js";
import type { RelevantFile } from "../code/relevant-files.js";
import type { CompileOptions, FileRanges } from "../contract.js";

/** Lines less likely than this, beside the best, aren't shown whatever the budget. */
const MIN_WEIGHT = 0.04;
/** A long excerpt must be likelier than a short one to earn its room, but not in proportion. */
const LENGTH_EXPONENT = 0.3;
const DEFINITIONS_PER_LINE = 3;
/** A file with hundreds of importers mustn't lose its own code to the list of them. */
const RELATED_BEFORE_CODE = 20;

const NOTHING_FOUND =
  "No file matches the task. Name a file, a symbol or an error message from the repository.";

export function codeSection(
  files: readonly RelevantFile[],
  {
    seen = [],
    files: pinned = [],
    related,
  }: Pick<CompileOptions, "seen" | "files"> & { related?: readonly Item[] },
): Candidate {
  const section = { name: "code", tier: "main", required: true } as const;
  // Work under way is worth a packet even if all that it did was delete.
  if (files.length === 0 && related) return { ...section, required: false, items: related };
  if (files.length === 0) return { ...section, items: [{ label: "no match", text: NOTHING_FOUND }] };

  // Each file that the caller named, or else the best one, gets code before any other gets a line.
  const leaders = files.slice(0, Math.max(1, new Set(pinned).size));
  const excerpts = files
    .flatMap((file) => {
      const known = seen.filter(({ path }) => path === file.path).flatMap(({ ranges }) => ranges);
      return file.chunks
        .filter(({ weight }) => weight * file.weight >= MIN_WEIGHT)
        .flatMap((chunk) => unseenParts(chunk, known).map((part) => ({ ...chunk, ...part })))
        .map((span, at) => {
          const leads = at === 0 && leaders.includes(file);
          const item = leads ? cuttableExcerpt(file, span) : excerpt(file, span);
          return { item, leads, worth: (file.weight * span.weight) / item.text.length ** LENGTH_EXPONENT };
        });
    })
    .sort((left, right) => right.worth - left.worth);

  const itemsOf = (leading: boolean) =>
    excerpts.filter(({ leads }) => leads === leading).map(({ item }) => item);
  const others = related ?? [];
  const lines = files.map((file) => outlineItem(file, DEFINITIONS_PER_LINE));
  return {
    ...section,
    items: [
      ...itemsOf(true),
      ...lines,
      ...others.slice(0, RELATED_BEFORE_CODE),
      ...itemsOf(false),
      ...others.slice(RELATED_BEFORE_CODE),
    ],
    arrange: (chosen) => arrange(files, chosen),
  };
}

/** Code by file and line, then one line for each file of which none is shown. */
function arrange(files: readonly RelevantFile[], chosen: readonly Item[]): Item[] {
  const excerpts = chosen.filter((item): item is Excerpt => "span" in item);
  const shown = files.flatMap((file) =>
    mergeExcerpts(
      file,
      excerpts.filter(({ shows }) => shows?.path === file.path),
    ),
  );
  const lines = chosen.filter((item) => !excerpts.some(({ shows }) => shows?.path === item.shows?.path));
  const caption = shown.length > 0 && lines.length > 0 ? [{ label: "", text: "Also relevant:" }] : [];
  return [...shown, ...caption, ...lines];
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
