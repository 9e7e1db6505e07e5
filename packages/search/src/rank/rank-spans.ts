import type { Part } from "@gromit/fact/contract";
import type { RankedSpan, Span } from "../contract.js";
import type { Reader } from "../match/reader.js";
import type { MatchedDefinition, Matches } from "../match/scan.js";
import { scoreSpanSignals } from "../signals/spans.js";
import { applyModel, listSignals } from "./model.js";
import type { RankingContext } from "./ranking-context.js";
import weights from "./weights.json" with { type: "json" };

/** How likely each part of a file is to be what the query needs, given that the file is. */
export function rankSpans(
  { context, reader, explain }: { context: RankingContext; reader: Reader; explain: boolean },
  file: number,
  spans: readonly Part[],
): RankedSpan[] {
  const matches = reader.findMatches(file);
  const owners = findOwners(matches, spans);
  const columns = scoreSpanSignals(context, reader, { file, spans, owners });
  const likelihoods = applyModel(weights.spans, columns);
  return spans.map((span, row) => ({
    likelihood: likelihoods[row] ?? 0,
    signals: explain ? listSignals(weights.spans, columns, row) : [],
    match: scoreMatch(reader, matches, span, owners[row]),
  }));
}

/** How well the words of each span match the query, on one scale for all files. */
export function matchSpans(reader: Reader, file: number, spans: readonly Span[]): number[] {
  const matches = reader.findMatches(file);
  const owners = findOwners(matches, spans);
  return spans.map((span, row) => scoreMatch(reader, matches, span, owners[row]));
}

function scoreMatch(reader: Reader, matches: Matches, span: Span, owner?: MatchedDefinition): number {
  return (
    reader.scoreLines(matches, span.start, span.end, reader.worth) + (owner ? reader.scoreName(owner) / 2 : 0)
  );
}

/** For each span, the innermost definition that holds most of it. */
function findOwners({ definitions, hitsThrough }: Matches, spans: readonly Span[]) {
  const innermostByLine = new Int32Array(hitsThrough.length + 1).fill(-1);
  definitions.forEach(({ start, end }, place) => {
    innermostByLine.fill(place, start, end + 1);
  });
  return spans.map(({ start, end }): MatchedDefinition | undefined => {
    let owner = definitions[innermostByLine[end] ?? -1];
    while (owner?.parent && owner.start > start && owner.parent.start >= start) owner = owner.parent;
    return owner;
  });
}
