import type { Registry } from "@gromit/fact/contract";
import { compareText, getFileName, matchAny, splitLines } from "@gromit/text/internal";
import type { IndexView, Span } from "../contract.js";
import { findFilesWithWord } from "../match/files-with-word.js";
import { add, createScores, type RankingContext } from "../rank/ranking-context.js";
import { selectBest } from "../rank/select-best.js";
import type { Corpus } from "../store/corpus.js";
import { type KindFolder, WORKING_ROLES } from "./members.js";

/** A list has this share of the members, and no fewer than this many. */
const LISTED = { share: 0.5, count: 3 };
const NAMES_LOOKED_UP = 24;
/** The names that are looked up may be those that a list lacks. */
const MIN_SHARE_OF_SAMPLE = 0.35;
const FILES_READ = 30;
const MAX_REGISTRIES = 3;
/** Of a longer list, only the example's entries are shown. */
const MAX_LIST_LINES = 50;
const ENTRIES = { count: 3, linesBefore: 1, linesAfter: 3 };
const NAME = /[\p{L}\p{N}_-]+/gu;
/** What stands around a word of a sentence, and around the name of any method or property. */
const NO_ENTRY = ["  ", ".(", ". ", ".)", ".;"];

const NEVER_EDITED = matchAny([
  // It has the list as it once was.
  /(?:^|\/)(?:migrations?|migrate|alembic)\//,
  // A linter's record of the faults that it has found.
  /(?:baseline|suppressions|_todo)[\w-]{0,20}\.(?:json|ya?ml|xml|neon|toml|txt)$/,
]);

const KEY_START = /["'\s]/;
const KEY_END = /^["']?:/;

interface Family extends KindFolder {
  /** The member whose entries show how one is registered. */
  readonly example: string;
}

/** The files that list most of a folder's members, each in the same way. */
export async function findRegistries(
  context: RankingContext,
  family: Family,
  readText: NonNullable<IndexView["readText"]>,
): Promise<Registry[]> {
  const least = Math.max(LISTED.count, family.members.size * LISTED.share);
  const registries: Registry[] = [];
  for (const file of listLikelyRegistries(context, family)) {
    const path = context.corpus.files[file]?.path ?? "";
    const lines = splitLines((await readText(path)) ?? "");
    const entries = findEntries(lines, family);
    if (entries.size >= least)
      registries.push({ path, listed: entries.size, spans: chooseSpans(lines, entries, family.example) });
  }
  return registries
    .sort((left, right) => right.listed - left.listed || compareText(left.path, right.path))
    .slice(0, MAX_REGISTRIES);
}

/** By the postings alone. */
function listLikelyRegistries({ corpus }: RankingContext, { members }: Family): number[] {
  const holdersByName = [...members.keys()]
    .sort(compareText)
    .slice(0, NAMES_LOOKED_UP)
    .map((name) => findFilesWithName(corpus, name))
    // A name that isn't indexed, such as "it", may be in any file.
    .filter((holders) => holders.length < corpus.files.length);
  const counts = createScores({ corpus });
  for (const holders of holdersByName) for (const file of holders) add(counts, file, 1);
  const likely = [...new Set(holdersByName.flat())].filter(
    (file) =>
      (counts[file] ?? 0) >= holdersByName.length * MIN_SHARE_OF_SAMPLE &&
      WORKING_ROLES.includes(corpus.files[file]?.role ?? "generated") &&
      !NEVER_EDITED.test(corpus.files[file]?.path ?? ""),
  );
  return selectBest(likely, counts, FILES_READ);
}

/** The folder `he_IL` may be listed as `he-il`. */
function findFilesWithName(corpus: Corpus, name: string): number[] {
  const spellings = new Set([name, name.replaceAll("_", "-")]);
  const holders = [...spellings].map((spelling) => findFilesWithWord(corpus, spelling));
  const known = holders.filter(({ length }) => length < corpus.files.length);
  return known.length > 0 ? [...new Set(known.flat())] : (holders[0] ?? []);
}

function foldCompoundName(name: string): string {
  return /[_-]/.test(name) ? name.replaceAll("_", "-").toLowerCase() : name;
}

/** The first line of each member, among the mentions that have the commonest characters around them, such as quotes. */
function findEntries(lines: readonly string[], { folder, members }: Family): Map<string, number> {
  const bySpelling = new Map([...members.keys()].map((name) => [foldCompoundName(name), name]));
  const byShape = new Map<string, Map<string, number>>();
  for (const [at, line] of lines.entries()) {
    for (const { 0: written, index } of line.matchAll(NAME)) {
      const name = bySpelling.get(foldCompoundName(written));
      if (name === undefined) continue;
      const after = line.slice(index + name.length, index + name.length + 2);
      // In a table, only the keys that need quotes may have them.
      const shape =
        KEY_END.test(after) && KEY_START.test(line[index - 1] ?? " ")
          ? "key"
          : `${line[index - 1] ?? " "}${after[0] ?? " "}`;
      // As in `from shop.parsers.mail import`.
      const isModule = line.endsWith(`${getFileName(folder)}.`, index);
      if (NO_ENTRY.includes(shape) && !isModule) continue;
      const entries = byShape.get(shape) ?? new Map<string, number>();
      if (!entries.has(name)) entries.set(name, at + 1);
      byShape.set(shape, entries);
    }
  }
  return [...byShape.values()].reduce((most, each) => (each.size > most.size ? each : most), new Map());
}

function chooseSpans(
  lines: readonly string[],
  entries: ReadonlyMap<string, number>,
  example: string,
): Span[] {
  const numbers = [...entries.values()];
  const [first = 1, last = 1] = [numbers[0], numbers.at(-1)];
  const widen = (start: number, end: number, after: number): Span => ({
    start: Math.max(1, start - ENTRIES.linesBefore),
    end: Math.min(lines.length, end + after),
  });
  const spans = last - first < MAX_LIST_LINES ? [widen(first, last, 1)] : [];

  // A member that is imported at the top is put to use further down, perhaps as `basicAuth`.
  const mention = new RegExp(`(?<![a-z])${example.replace(/[^\p{L}\p{N}]+/gu, "[-_]?")}`, "i");
  const isMention = (line: string) => {
    const match = mention.exec(line);
    return match !== null && !/[a-z]/.test(line[match.index + match[0].length] ?? "");
  };
  for (const [at, line] of lines.entries()) {
    const span = widen(at + 1, at + 1, ENTRIES.linesAfter);
    const isApart = spans.every(({ start, end }) => span.end < start || end < span.start);
    if (spans.length < ENTRIES.count && isMention(line) && isApart) spans.push(span);
  }
  return spans.length > 0 ? spans : [widen(last, last, ENTRIES.linesAfter)];
}
