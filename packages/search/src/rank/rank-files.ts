import type { IndexView, Signal } from "../contract.js";
import type { CommitIndex } from "../history/commit-index.js";
import { pastOf } from "../history/past.js";
import type { Reader } from "../match/reader.js";
import { frameSignals } from "../signals/frames.js";
import { historySignals } from "../signals/history.js";
import { namedSignal } from "../signals/named.js";
import { neighbourSignals } from "../signals/neighbours.js";
import { passageSignals } from "../signals/passages.js";
import { priorSignals } from "../signals/priors.js";
import { definesSignal, wordSignals } from "../signals/words.js";
import { bestOf, chooseCandidates } from "./candidates.js";
import { applyModel } from "./model.js";
import type { Scope, Scores } from "./scope.js";
import weights from "./weights.json" with { type: "json" };

export interface RankedFile {
  readonly file: number;
  readonly likelihood: number;
  readonly signals: readonly Signal[];
}

/** A file of another role can outdo the best wanted one on a signal, but only by this much. */
const MAX_SCALED = 1.5;

/** Every file that matches, best first. Cheap signals choose candidates, and a fitted model of all of them orders those. */
export async function rankFiles(
  scope: Scope,
  { reader, commits, importsOf }: { reader: Reader; commits: CommitIndex } & Pick<IndexView, "importsOf">,
): Promise<{ close: RankedFile[]; rest: readonly number[]; leads: readonly number[] }> {
  const past = pastOf(scope, commits);
  const relative = { ...wordSignals(scope), ...historySignals(scope, past) };
  const [places, defines] = [{ named: namedSignal(scope), ...frameSignals(scope) }, definesSignal(scope)];
  const { close, rest, leads } = chooseCandidates(scope, { ...relative, ...places, defines });
  const neighbours = await neighbourSignals(scope, { leads, candidates: close, past, importsOf });

  const scaled = valuesOf({ ...relative, ...passageSignals(scope, reader, close) }, (scores) => {
    const best = bestOf(scope, scores, close);
    return (score) => Math.min(score / best, MAX_SCALED);
  });
  const asGiven = valuesOf(places, () => (score) => score);
  const softened = valuesOf(neighbours, () => Math.sqrt);
  const priors = priorSignals(scope, reader);
  const rows = close.map((file) => ({
    ...scaled(file),
    ...asGiven(file),
    ...softened(file),
    ...priors(file),
    defines: Math.log1p(defines[file] ?? 0),
  }));

  const ranked = applyModel(weights.files, rows).map((result, at) => ({ ...result, file: close[at] ?? 0 }));
  ranked.sort((left, right) => right.likelihood - left.likelihood);
  return { close: ranked, rest, leads: [...leads.keys()] };
}

/** Gives a function from a file to its value of each signal. */
function valuesOf<Name extends string>(
  signals: Record<Name, Scores>,
  transformOf: (scores: Scores) => (score: number) => number,
): (file: number) => Record<Name, number> {
  const columns = Object.entries<Scores>(signals).map(([name, scores]) => ({
    name,
    scores,
    to: transformOf(scores),
  }));
  return (file) =>
    Object.fromEntries(columns.map(({ name, scores, to }) => [name, to(scores[file] ?? 0)])) as Record<
      Name,
      number
    >;
}
