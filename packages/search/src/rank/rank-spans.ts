import { countBelow } from "@gromit/text";
import type { RankedSpan, Span } from "../contract.js";
import { filesAt } from "../match/locate.js";
import type { Reader } from "../match/reader.js";
import type { MatchedDefinition, Matches } from "../match/scan.js";
import { rarity } from "./bm25.js";
import { applyModel } from "./model.js";
import { add, type Scope } from "./scope.js";
import weights from "./weights.json" with { type: "json" };

/** A trace is often from another release, in which the lines have moved. */
const LINE_DRIFT = 30;

/** How likely each part of a file is to be what the query needs, given that the file is. */
export function rankSpans(scope: Scope, reader: Reader, file: number, spans: readonly Span[]): RankedSpan[] {
  const matches = reader.matchesOf(file);
  const { query, corpus } = scope;
  const { vocabulary } = reader;
  const local = localWorth(reader, matches, spans);
  const only = (keep: (place: number) => boolean) => local.map((worth, place) => (keep(place) ? worth : 0));
  const isPhrase = (place: number) => place > vocabulary.terms.length;
  const terms = only((place) => !isPhrase(place));
  const title = only((place) => query.title.has(vocabulary.terms[place - 1] ?? ""));
  const phrases = only(isPhrase);
  const here = [...query.frames, ...query.paths].filter(({ path }) => filesAt(corpus, path).includes(file));

  const nameOf = (definition?: MatchedDefinition) =>
    vocabulary.terms[(definition?.exact ?? 0) - 1]?.slice(1) ?? "";
  const namesakes = new Float64Array(vocabulary.size);
  for (const { exact } of matches.definitions) add(namesakes, exact, 1);
  const mention = (definition?: MatchedDefinition) =>
    (query.names.get(nameOf(definition)) ?? 0) / Math.sqrt(namesakes[definition?.exact ?? 0] || 1);

  const owners = ownersOf(matches, spans);
  const scaled = (score: (span: Span, own?: MatchedDefinition) => number) => {
    const scores = spans.map((span, at) => score(span, owners[at]));
    const best = scores.reduce((most, each) => Math.max(most, each), 0) || 1;
    return scores.map((each) => each / best);
  };
  const columns = {
    text: scaled((span) => reader.scoreLines(matches, span, terms)),
    title: scaled((span) => reader.scoreLines(matches, span, title)),
    phrases: scaled((span) => reader.scoreLines(matches, span, phrases)),
    name: scaled((_, own) => (own ? reader.scoreName(own) : 0)),
    ownerName: scaled((_, own) => (own ? reader.scoreName(own.parent ?? own) : 0)),
  };
  const textAt = (at: number) => columns.text[at] ?? 0;

  const namedLines = here.flatMap(({ line }) => (line > 0 ? line : [])).sort((left, right) => left - right);
  const namesInFrames = new Set(here.flatMap(({ name }) => name || []));
  const parents = new Set(matches.definitions.map(({ parent }) => parent));
  const rows = spans.map(({ start, end }, at) => {
    const own = owners[at];
    const distance = measureDistance({ start, end }, namedLines);
    const length = (matches.termsThrough[end] ?? 0) - (matches.termsThrough[start - 1] ?? 0);
    return {
      text: textAt(at),
      title: columns.title[at] ?? 0,
      phrases: columns.phrases[at] ?? 0,
      name: columns.name[at] ?? 0,
      ownerName: columns.ownerName[at] ?? 0,
      beside: Math.max(textAt(at - 1), textAt(at + 1)),
      mentioned: mention(own),
      frame: Number(namesInFrames.has(nameOf(own))),
      line: Math.exp(-distance / LINE_DRIFT),
      length: Math.log1p(end - start) / 4,
      density: Math.log1p(length / (end - start + 1)) / 2,
      shell: Number(own !== undefined && parents.has(own)),
      top: Number(!own && start < (matches.definitions[0]?.start ?? 0)),
    };
  });
  return applyModel(weights.spans, rows).map((ranked, at) => ({
    ...ranked,
    match:
      reader.scoreLines(matches, spans[at] ?? { start: 1, end: 0 }) +
      (owners[at] ? reader.scoreName(owners[at]) / 2 : 0),
  }));
}

/** How many lines lie between a span and the nearest of some sorted lines. Infinite if there are none. */
function measureDistance({ start, end }: Span, lines: readonly number[]): number {
  const next = countBelow(lines, start);
  const above = lines[next - 1] ?? Number.NEGATIVE_INFINITY;
  const withinOrBelow = lines[next] ?? Number.POSITIVE_INFINITY;
  return Math.min(start - above, Math.max(withinOrBelow - end, 0));
}

/** For each span, the innermost definition that holds most of it. */
function ownersOf({ definitions }: Matches, spans: readonly Span[]): (MatchedDefinition | undefined)[] {
  const byLine: MatchedDefinition[] = [];
  for (const definition of definitions) {
    for (let line = definition.start; line <= definition.end; line++) byLine[line] = definition;
  }
  return spans.map(({ start, end }) => {
    let own = byLine[end];
    while (own?.parent && own.start > start && own.parent.start >= start) own = own.parent;
    return own;
  });
}

/** A word that is all over a file can't tell its parts apart, however rare it is elsewhere. */
function localWorth(
  { worth, vocabulary }: Reader,
  { hits, hitsThrough }: Matches,
  spans: readonly Span[],
): Float64Array {
  const holders = new Float64Array(vocabulary.size);
  for (const { start, end } of spans) {
    for (const place of new Set(hits.slice(hitsThrough[start - 1] ?? hits.length, hitsThrough[end])))
      add(holders, place, 1);
  }
  return holders.map((count, place) => {
    const phrase = vocabulary.phrases.get(place);
    return rarity(count, spans.length) * (phrase ? (phrase.inTitle ? 2 : 1) : (worth[place] ?? 0));
  });
}
