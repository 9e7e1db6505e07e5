import type { Span } from "@gromit/fact/contract";
import { markInlineTests, uniqueBy } from "@gromit/text/internal";
import type { CodeSearch } from "../contract.js";
import type { Chunk } from "./chunks.js";
import type { Pointer } from "./pointer.js";

/** With how likely it is to matter if its file does. */
export type WeighedChunk = Chunk & { readonly weight: number; readonly hasWords?: boolean };
/** With how likely it is to matter, for each character that it costs. */
export type ChosenChunk = Chunk & { readonly worth: number };

/** Code is shown only if it is this likely for each of its characters, whatever the budget. */
const MIN_WORTH = 4.3e-6;
/** However short, an excerpt costs a reader's attention. Less likely code is left to its file's outline. */
const MIN_LIKELIHOOD = { file: 0.025, chunk: 0.003 };
/** What an excerpt's heading and fences cost beside its path, in characters of code. */
const HEADING_LENGTH = 70;
/** What a task names is worth more than anything that only resembles it. */
const NAMED_WORTH = 1;
/** Beside its file's best chunk. However little it costs, a less likely one is noise. */
const MIN_SHARE = { usual: 0.02, unmatched: 0.25, besideNamed: 0.3 };
/** In a file where the task names some code, no more chunks are shown for only having its words. */
const MAX_BESIDE_NAMED = 2;
/** All the entries of a long table have the same words, and a few of them show what the others are like. */
const MAX_CHUNKS_OF_TABLE = 4;
/** Of a longer definition that the task names, only the likely parts are shown. */
const MAX_NAMED_LINES = 150;
/** A file this short is read more easily whole than in pieces. */
const SHORT_FILE_LINES = { usual: 40, named: 20 };

/** The chunks that have the task's words, or are likely without them, best first. */
export function weighChunks(
  chunks: readonly Chunk[],
  ranked: ReturnType<CodeSearch["rankSpans"]>,
): WeighedChunk[] {
  // Where no words match, a file is read from its start.
  if (!ranked.some(({ match }) => match > 0))
    return chunks.map((chunk, at) => ({ ...chunk, weight: 0.5 ** (at + 1) }));
  const best = ranked.reduce((most, { likelihood }) => Math.max(most, likelihood), 0);
  return chunks
    .flatMap((chunk, at) => {
      const { likelihood: weight = 0, match = 0 } = ranked[at] ?? {};
      const isImports = at === 0 && !chunk.definition;
      const hasWords = match > 0;
      return hasWords || isImports || weight >= best * MIN_SHARE.unmatched
        ? [{ ...chunk, weight, hasWords }]
        : [];
    })
    .sort((left, right) => right.weight - left.weight);
}

interface FileToShow {
  readonly path: string;
  readonly text: readonly string[];
  readonly likelihood: number;
  /** Its likelihood beside the best file's. */
  readonly weight: number;
  /** All of them, in order of line. */
  readonly allChunks: readonly Chunk[];
  readonly chunks: readonly WeighedChunk[];
  /** It gets code, however unlikely. */
  readonly isLeader: boolean;
  /** The caller chose it. */
  readonly isPinned: boolean;
  readonly pointers: readonly Pointer[];
  /** It is a file of tests, or the task is about tests. */
  readonly wantsTests: boolean;
  /** Above 1 where changes usually have many files. */
  readonly scale: number;
}

const overlap = (left: Span, right: Span) => left.start <= right.end && right.start <= left.end;

/** The chunks of a file that are worth their tokens, the likeliest first. */
export function chooseChunks(file: FileToShow): ChosenChunk[] {
  const { pointers, allChunks, text } = file;
  const worthwhile = listWorthwhile(file);
  const exactSpans = pointers.flatMap(({ only = [] }) => only);
  const own = pointers.flatMap(({ around }) =>
    around ? listNamedChunks(around, allChunks, worthwhile) : [],
  );
  const named = own.length > 0 && text.length <= SHORT_FILE_LINES.named ? [...own, ...allChunks] : own;

  const isAskedFor = file.isPinned || pointers.some(({ only, around }) => !only && !around);
  const isPointed = named.length > 0 || (exactSpans.length > 0 && !isAskedFor);
  const whole = isPointed
    ? withoutRepeats([...named.map(markNamed), ...listRivals(file, worthwhile, [...named, ...exactSpans])])
    : chooseByWorth(file, worthwhile);
  const apart = exactSpans.filter((span) => !whole.some((chunk) => overlap(chunk, span)));
  return [...apart.map((span) => markNamed({ ...span, inside: [] })), ...whole];
}

function isImports({ start, definition }: Chunk, { allChunks }: FileToShow): boolean {
  return !definition && start === allChunks[0]?.start;
}

function markNamed(chunk: Chunk): ChosenChunk {
  return { ...chunk, worth: NAMED_WORTH };
}

function listWorthwhile(file: FileToShow): (WeighedChunk & ChosenChunk)[] {
  const best = file.chunks[0]?.weight ?? 0;
  const likelihood = file.scale * file.likelihood;
  return keepOneInlineTest(file, keepFewOfEachTable(file.chunks))
    .filter(({ weight }) => likelihood >= MIN_LIKELIHOOD.file && likelihood * weight >= MIN_LIKELIHOOD.chunk)
    .map((chunk) => ({ ...chunk, worth: estimateWorth(file, chunk) }))
    .filter(({ worth, weight }) => worth >= MIN_WORTH && weight >= best * MIN_SHARE.usual);
}

/** What is shown beside the code that a task names, for having the task's words. */
function listRivals(
  file: FileToShow,
  worthwhile: readonly (WeighedChunk & ChosenChunk)[],
  named: readonly Span[],
): ChosenChunk[] {
  const { pointers, chunks, isPinned } = file;
  if (!isPinned && pointers.every(({ isEnough }) => isEnough)) return [];
  const least = (chunks[0]?.weight ?? 0) * MIN_SHARE.besideNamed;
  return worthwhile
    .filter((chunk) => chunk.hasWords && chunk.weight >= least && !isImports(chunk, file))
    .filter((chunk) => !named.some((span) => overlap(chunk, span)))
    .slice(0, MAX_BESIDE_NAMED);
}

function chooseByWorth(file: FileToShow, worthwhile: readonly ChosenChunk[]): ChosenChunk[] {
  const { chunks, allChunks, isLeader, text } = file;
  // Imports help to edit the code below them, and alone they say less than the file's outline does.
  const hasOnlyImports =
    worthwhile.every((chunk) => isImports(chunk, file)) && allChunks.some(({ definition }) => definition);
  if (!isLeader) return hasOnlyImports ? [] : bridgeGaps(file, worthwhile);
  const best = chunks.slice(0, 1).map((chunk) => ({ ...chunk, worth: estimateWorth(file, chunk) }));
  const rest =
    text.length <= SHORT_FILE_LINES.usual ? allChunks.map((chunk) => ({ ...chunk, worth: MIN_WORTH })) : [];
  return bridgeGaps(file, withoutRepeats([...best, ...worthwhile, ...rest]));
}

function keepFewOfEachTable(chunks: readonly WeighedChunk[]): WeighedChunk[] {
  const counts = new Map<Chunk["definition"], number>();
  return chunks.filter(({ definition }) => {
    if (definition?.kind !== "variable" && definition?.kind !== "constant") return true;
    const count = counts.get(definition) ?? 0;
    counts.set(definition, count + 1);
    return count < MAX_CHUNKS_OF_TABLE;
  });
}

/** Tests have the words of the code that they test, and one shows what the others are like. */
function keepOneInlineTest(
  { path, text, wantsTests }: FileToShow,
  chunks: readonly WeighedChunk[],
): readonly WeighedChunk[] {
  if (wantsTests || !path.endsWith(".rs")) return chunks;
  const isInTest = markInlineTests(text);
  const isTest = ({ end }: Chunk) => isInTest[end - 1];
  const likeliest = chunks.find(isTest);
  return chunks.filter((chunk) => chunk === likeliest || !isTest(chunk));
}

function listNamedChunks(span: Span, allChunks: readonly Chunk[], worthwhile: readonly Chunk[]): Chunk[] {
  const overlaps = (chunk: Span) => overlap(chunk, span);
  const own = allChunks.filter(overlaps);
  return span.end - span.start < MAX_NAMED_LINES ? own : [...own.slice(0, 1), ...worthwhile.filter(overlaps)];
}

/** Counting tokens would take too long. A file that another outranks loses more than its likelihood says, or answers sprawl. */
function estimateWorth(file: FileToShow, { start, end, weight }: WeighedChunk): number {
  const length = file.path.length + HEADING_LENGTH + measureLength(file.text, { start, end });
  return (file.scale * file.likelihood * Math.sqrt(file.weight) * weight) / length;
}

/** Indentation is nearly free, and a line's end isn't. */
function measureLength(text: readonly string[], { start, end }: Span): number {
  let length = 0;
  for (let line = start; line <= end; line++) length += (text[line - 1]?.trim().length ?? 0) + 4;
  return length;
}

/** A short piece between two shown ones costs less than the heading that it saves. */
function bridgeGaps({ path, text, allChunks }: FileToShow, chosen: readonly ChosenChunk[]): ChosenChunk[] {
  const worths = new Map(chosen.map(({ start, worth }) => [start, worth]));
  const getWorth = (at: number) => worths.get(allChunks[at]?.start ?? 0) ?? 0;
  const bridges = allChunks.flatMap((chunk, at) => {
    const worth = Math.min(getWorth(at - 1), getWorth(at + 1));
    const isGap = worth > 0 && !worths.has(chunk.start);
    return isGap && measureLength(text, chunk) <= path.length + HEADING_LENGTH ? [{ ...chunk, worth }] : [];
  });
  return [...chosen, ...bridges];
}

function withoutRepeats(chunks: readonly ChosenChunk[]): ChosenChunk[] {
  return uniqueBy(chunks, ({ start }) => start);
}
