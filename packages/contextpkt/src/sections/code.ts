import { inlineText } from "@gromit/text/internal";
import type { Candidate, Item } from "../budget/candidate.js";
import type { Chunk } from "../code/chunks.js";
import { cuttableExcerpt, type Excerpt, excerpt, mergeExcerpts } from "../code/excerpt.js";
import { outlineItem } from "../code/outline.js";
import type { RelevantFile } from "../code/relevant-files.js";
import type { Surrounding } from "../code/surroundings.js";
import type { CompileOptions, FileRanges } from "../contract.js";

/** A file that is less likely than this is outlined by one definition, and others by two. */
const MINOR_LIKELIHOOD = 0.03;
/** These files get their line before any more code is shown. */
const FILES_BEFORE_CODE = 2;
/** How much code comes before the other files' lines, and those that explain it, in characters. */
const CODE_BEFORE_LINES = 5000;

const ADVICE = "Name a file, a symbol or an error message from the repository.";
const SECTION = { name: "code", tier: "main", required: true } as const;

/** For a task that little or nothing matches: it says so, and shows no code. */
export function noCodeSection(nearest: readonly RelevantFile[], absentNames?: readonly string[]): Candidate {
  const text =
    nearest.length > 0
      ? `No file matches the task well. ${ADVICE} These come nearest:`
      : `No file matches the task. ${ADVICE}`;
  const lines = nearest.map((file) => outlineItem(file, 1));
  return { ...SECTION, items: [...describeAbsence(absentNames), { label: "no match", text }, ...lines] };
}

function describeAbsence(names: readonly string[] = []): Item[] {
  const [first, ...others] = names.map((name) => `"${inlineText(name)}"`);
  const nor = others.length > 0 ? `, and nor does ${others.join(" or ")}` : "";
  return first
    ? [
        {
          label: "absent names",
          text: `The word ${first} appears nowhere in the files that were searched${nor}.`,
        },
      ]
    : [];
}

interface CodeOptions extends Pick<CompileOptions, "seen"> {
  readonly surroundings?: readonly Surrounding[];
  readonly absentNames?: readonly string[];
}

export function codeSection(
  files: readonly RelevantFile[],
  { seen = [], surroundings = [], absentNames }: CodeOptions,
): Candidate {
  // Work under way is worth a packet even if all that it did was delete.
  if (files.length === 0) return { ...SECTION, required: false, items: [] };

  const excerpts = files
    .flatMap((file) => listExcerpts(file, seen))
    .sort((left, right) => right.worth - left.worth);
  const listItems = (leading: boolean) =>
    excerpts.filter(({ leads }) => leads === leading).map(({ item }) => item);
  const rest = listItems(false);
  let length = 0;
  const early = rest.filter(({ text }) => {
    length += text.length;
    return length <= CODE_BEFORE_LINES;
  });
  const lines = files.map((file) => outlineItem(file, file.likelihood < MINOR_LIKELIHOOD ? 1 : 2));
  const notes = describeAbsence(absentNames);
  return {
    ...SECTION,
    items: [
      ...notes,
      ...listItems(true),
      ...lines.slice(0, FILES_BEFORE_CODE),
      ...early,
      ...lines.slice(FILES_BEFORE_CODE),
      ...surroundings,
      ...rest.slice(early.length),
    ],
    arrange: (chosen) => [...notes.filter((note) => chosen.includes(note)), ...arrange(files, chosen)],
  };
}

/** A leader's first excerpt may be cut to fit, so that it always gets some code. */
function listExcerpts(file: RelevantFile, seen: readonly FileRanges[]) {
  const known = seen.filter(({ path }) => path === file.path).flatMap(({ ranges }) => ranges);
  return file.shown
    .flatMap((chunk) => unseenParts(chunk, known).map((part) => ({ ...chunk, ...part })))
    .map((span, at) => {
      const leads = at === 0 && file.isLeader;
      return { item: leads ? cuttableExcerpt(file, span) : excerpt(file, span), leads, worth: span.worth };
    });
}

/** Code by file and line, the lines that explain it, then one line for each file of which none is shown. */
function arrange(files: readonly RelevantFile[], chosen: readonly Item[]): Item[] {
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

  const outlines = chosen.filter((item) => item.shows && !item.shows.range);
  // The reason of a file that has code is paid for by its line, which isn't printed.
  const hasLine = (path: string) => outlines.some(({ label }) => label === path);
  const shown = files.flatMap((file) =>
    mergeExcerpts(file, getExcerpts(file.path), hasLine(file.path) ? file.why : ""),
  );
  const explaining = chosen
    .filter((item): item is Surrounding => "beside" in item)
    .filter(({ beside, repeats }) => isShown(beside) && !repeats.every(isShown));
  const lines = outlines.filter(({ label }) => getExcerpts(label).length === 0);
  const captioned = (caption: string, items: readonly Item[]) =>
    shown.length > 0 && items.length > 0 ? [{ label: "", text: caption }, ...items] : items;
  return [...shown, ...captioned("Around this code:", explaining), ...captioned("Also relevant:", lines)];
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
