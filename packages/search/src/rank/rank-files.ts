import type { IndexView, Signal } from "../contract.js";
import type { CommitIndex } from "../history/commit-index.js";
import { measureBreadth, readPast } from "../history/past.js";
import type { Reader } from "../match/reader.js";
import { scoreFrames } from "../signals/frames.js";
import { scoreHistory } from "../signals/history.js";
import { scoreExactMatches, scoreNamedFiles } from "../signals/named.js";
import { scoreNeighbours } from "../signals/neighbours.js";
import { scoreProximity } from "../signals/passages.js";
import { scorePriors } from "../signals/priors.js";
import { scoreDefinedNames, scoreWords } from "../signals/words.js";
import { type Candidates, chooseCandidates, findBestScore } from "./candidates.js";
import { applyModel, type Columns, listSignals } from "./model.js";
import type { RankingContext, Scores } from "./ranking-context.js";
import weights from "./weights.json" with { type: "json" };

export interface RankedFile {
  readonly file: number;
  readonly likelihood: number;
  readonly signals: readonly Signal[];
}

/** A file of another role can outdo the best wanted one on a signal, but only by this much. */
const MAX_SCALED = 1.5;

/** Change requests hardly ever consist of a route or a message, so no fit to them can weigh this. */
const UNFITTED = { exact: 1.5 };

interface Sources extends Pick<IndexView, "importsOf" | "definitionsOf"> {
  readonly reader: Reader;
  readonly commits: CommitIndex;
}

interface Ranking extends Pick<Candidates, "listRest"> {
  /** The candidates, best first. */
  readonly ranked: readonly RankedFile[];
  /** The likely files, whose neighbours gained from them. */
  readonly leads: readonly number[];
  readonly breadth?: number;
}

/** Cheap signals choose candidates, and a fitted model of all the signals orders those. */
export async function rankFiles(
  context: RankingContext,
  { reader, commits, importsOf, definitionsOf }: Sources,
): Promise<Ranking> {
  const past = readPast(context, commits);
  const words = scoreWords(context);
  const history = scoreHistory(context, past);
  const places = {
    named: scoreNamedFiles(context),
    exact: scoreExactMatches(context),
    ...scoreFrames(context),
  };
  const defines = scoreDefinedNames(context);
  const { candidates, leads, listRest } = chooseCandidates(context, {
    ...words,
    ...history,
    ...places,
    defines,
  });

  const proximity = scoreProximity(context, reader, candidates);
  const neighbours = await scoreNeighbours(context, { leads, candidates, past, importsOf, definitionsOf });

  const pickCandidates = (scores: Scores) => candidates.map((file) => scores[file] ?? 0);
  function scaleToBest(scores: Scores): number[] {
    const best = findBestScore(context, scores, candidates);
    return pickCandidates(scores).map((score) => Math.min(score / best, MAX_SCALED));
  }
  const columns = {
    ...toColumns({ ...words, ...history, ...proximity }, scaleToBest),
    ...toColumns(places, pickCandidates),
    ...toColumns(neighbours, (scores) => pickCandidates(scores).map(Math.sqrt)),
    ...scorePriors(context, reader, candidates),
    defines: pickCandidates(defines).map(Math.log1p),
  };

  const model = { ...weights.files, ...UNFITTED };
  const ranked = applyModel(model, columns).map((likelihood, row) => ({
    file: candidates[row] ?? 0,
    likelihood,
    signals: listSignals(model, columns, row),
  }));
  ranked.sort((left, right) => right.likelihood - left.likelihood);
  return { ranked, listRest, leads: [...leads.keys()], breadth: measureBreadth(past) };
}

function toColumns<Name extends string>(
  signals: Record<Name, Scores>,
  toColumn: (scores: Scores) => number[],
): Columns<Name> {
  const columns = Object.entries<Scores>(signals).map(([name, scores]) => [name, toColumn(scores)]);
  return Object.fromEntries(columns);
}
