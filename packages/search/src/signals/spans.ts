import type { Part } from "@gromit/fact/contract";
import { countBelow, getFileName } from "@gromit/text/internal";
import type { Span } from "../contract.js";
import { isInBuildFolder } from "../match/compiled-paths.js";
import { findFilesByPath } from "../match/locate.js";
import type { Reader } from "../match/reader.js";
import type { MatchedDefinition, Matches } from "../match/scan.js";
import { rarity } from "../rank/bm25.js";
import { add, type RankingContext } from "../rank/ranking-context.js";

/** A trace is often from another release, in which the lines have moved. */
const LINE_DRIFT = 30;
const TITLE_PHRASE_WEIGHT = 2;

interface FileParts {
  readonly file: number;
  readonly spans: readonly Part[];
  /** For each span, the definition that it belongs to. */
  readonly owners: readonly (MatchedDefinition | undefined)[];
}

/** Each signal's value for each span of one file. */
export function scoreSpanSignals(context: RankingContext, reader: Reader, parts: FileParts) {
  return {
    ...scoreSpanWords(context, reader, parts),
    ...scoreSpanNames(context, reader, parts),
    ...scoreSpanFrames(context, reader, parts),
    ...scoreSpanShapes(reader.findMatches(parts.file), parts),
  };
}

function scoreSpanWords({ query }: RankingContext, reader: Reader, { file, spans }: FileParts) {
  const { vocabulary } = reader;
  const matches = reader.findMatches(file);
  const termWorth = new Float64Array(vocabulary.size);
  const titleWorth = new Float64Array(vocabulary.size);
  const phraseWorth = new Float64Array(vocabulary.size);
  // A word that is all over a file can't tell its parts apart, however rare it is elsewhere.
  countSpansByPlace(matches, spans, vocabulary.size).forEach((count, place) => {
    const localRarity = rarity(count, spans.length);
    const phrase = vocabulary.phrases.get(place);
    if (phrase) phraseWorth[place] = localRarity * (phrase.inTitle ? TITLE_PHRASE_WEIGHT : 1);
    else termWorth[place] = localRarity * (reader.worth[place] ?? 0);
    if (query.title.has(vocabulary.terms[place - 1] ?? "")) titleWorth[place] = termWorth[place] ?? 0;
  });

  const scoreSpans = (worth: Float64Array) =>
    scaleToBest(spans.map(({ start, end }) => reader.scoreLines(matches, start, end, worth)));
  const text = scoreSpans(termWorth);
  return {
    text,
    title: scoreSpans(titleWorth),
    phrases: scoreSpans(phraseWorth),
    beside: text.map((_, row) => Math.max(text[row - 1] ?? 0, text[row + 1] ?? 0)),
  };
}

/** How many spans have each term or phrase that any of them has. */
function countSpansByPlace(
  { hits, hitsThrough }: Matches,
  spans: readonly Span[],
  vocabularySize: number,
): Map<number, number> {
  const counts = new Map<number, number>();
  // By place: the last span that had it, counted from 1.
  const lastSpans = new Uint32Array(vocabularySize);
  spans.forEach(({ start, end }, row) => {
    const last = hitsThrough[end] ?? hits.length;
    for (let at = hitsThrough[start - 1] ?? last; at < last; at++) {
      const place = hits[at] ?? 0;
      if (lastSpans[place] === row + 1) continue;
      lastSpans[place] = row + 1;
      counts.set(place, (counts.get(place) ?? 0) + 1);
    }
  });
  return counts;
}

function scoreSpanNames({ query }: RankingContext, reader: Reader, { file, owners }: FileParts) {
  const namesakes = new Float64Array(reader.vocabulary.size);
  for (const { exact } of reader.findMatches(file).definitions) add(namesakes, exact, 1);
  return {
    name: scaleToBest(owners.map((owner) => (owner ? reader.scoreName(owner) : 0))),
    ownerName: scaleToBest(owners.map((owner) => (owner ? reader.scoreName(owner.parent ?? owner) : 0))),
    mentioned: owners.map((owner) => {
      const sureness = query.names.get(getMentionedName(reader, owner)) ?? 0;
      return sureness / Math.sqrt(namesakes[owner?.exact ?? 0] || 1);
    }),
  };
}

/** The functions and lines of this file that the query points to. */
function scoreSpanFrames(
  { query, corpus }: RankingContext,
  reader: Reader,
  { file, spans, owners }: FileParts,
) {
  const frames = [...query.frames, ...query.paths].filter(({ path }) =>
    findFilesByPath(corpus, path).includes(file),
  );
  // The lines of a compiled script aren't those of its source.
  const ownPath = corpus.files[file]?.path ?? "";
  const isCompiled = (path: string) =>
    getFileName(path) !== getFileName(ownPath) || (isInBuildFolder(path) && !isInBuildFolder(ownPath));
  const lines = frames
    .flatMap(({ path, line }) => (line > 0 && !isCompiled(path) ? line : []))
    .sort((left, right) => left - right);
  const names = new Set(frames.flatMap(({ name }) => name || []));
  return {
    frame: owners.map((owner) => Number(names.has(getMentionedName(reader, owner)))),
    line: spans.map((span) => Math.exp(-measureDistance(span, lines) / LINE_DRIFT)),
  };
}

function scoreSpanShapes({ termsThrough, definitions }: Matches, { spans, owners }: FileParts) {
  const countTerms = ({ start, end }: Span) =>
    Math.max(0, (termsThrough[end] ?? 0) - (termsThrough[start - 1] ?? 0));
  const firstDefinitionLine = definitions[0]?.start ?? 0;
  return {
    length: spans.map(({ start, end }) => Math.log1p(end - start) / 4),
    code: spans.map((span) => Math.log1p(countTerms(span) * (1 - (span.commentShare ?? 0))) / 4),
    comments: spans.map(({ commentShare = 0 }) => commentShare),
    shell: owners.map((owner) => Number(owner?.hasChildren ?? false)),
    top: spans.map(({ start }, row) => Number(!owners[row] && start < firstDefinitionLine)),
  };
}

/** A definition's name if the query has it as it is spelled, and otherwise nothing. */
function getMentionedName({ vocabulary }: Reader, definition?: MatchedDefinition): string {
  return definition?.exact ? (vocabulary.terms[definition.exact - 1]?.slice(1) ?? "") : "";
}

/** How many lines lie between a span and the nearest of some sorted lines. Infinite if there are none. */
function measureDistance({ start, end }: Span, lines: readonly number[]): number {
  const next = countBelow(lines, start);
  const above = lines[next - 1] ?? Number.NEGATIVE_INFINITY;
  const withinOrBelow = lines[next] ?? Number.POSITIVE_INFINITY;
  return Math.min(start - above, Math.max(withinOrBelow - end, 0));
}

function scaleToBest(scores: readonly number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score), 0) || 1;
  return scores.map((score) => score / best);
}
