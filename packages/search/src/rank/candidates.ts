import type { FileRole } from "@gromit/fact/contract";
import { softmax } from "./model.js";
import { add, createScores, type RankingContext, type Scores } from "./ranking-context.js";
import { selectBest, sortByScore } from "./select-best.js";

/** A rough score, which only has to put the right file among the candidates. Each signal is scaled to 1 first. */
const ROUGH = {
  text: 1,
  title: 0.6,
  path: 0.3,
  similarCommits: 0.25,
  commitWords: 0.3,
  defines: 0.25,
  busy: 0.35,
};
const PLACES = ["named", "exact", "frames"] as const;

/** How many files are looked at closely: of the wanted role, and of the others. */
const WANTED = 70;
const OTHERS: Partial<Record<FileRole, number>> = { source: 8, test: 12, docs: 5, config: 5 };
const OF_ANY_OTHER_ROLE = 2;

/** The likeliest few, whose neighbours gain from them, and how steeply their likelihood follows the rough score. */
const LEADS = { count: 10, sharpness: 4 };

/** How many times the best wanted file's score another file can have. */
const MAX_EXCESS = 3;

type RoughSignals = Record<keyof typeof ROUGH | (typeof PLACES)[number], Scores>;

export interface Candidates {
  /** The files that the model orders, best first by the rough score. */
  readonly candidates: readonly number[];
  /** The likeliest few of the wanted role, each with its likelihood. */
  readonly leads: ReadonlyMap<number, number>;
  /** The other files that match at all, best first. */
  listRest(): number[];
}

export function chooseCandidates(context: RankingContext, signals: RoughSignals): Candidates {
  const matching = listMatchingFiles(context, signals);
  const rough = scoreRoughly(context, signals, matching);
  const candidates = [...groupByRole(context, matching)].flatMap(([role, files]) =>
    selectBest(files, rough, role === "wanted" ? WANTED : (OTHERS[role] ?? OF_ANY_OTHER_ROLE)),
  );
  sortByScore(candidates, rough);

  const leading = candidates.filter((file) => context.wanted[file]).slice(0, LEADS.count);
  const likelihoods = softmax(leading.map((file) => LEADS.sharpness * (rough[file] ?? 0)));
  return {
    candidates,
    leads: new Map(leading.map((file, at) => [file, likelihoods[at] ?? 0])),
    listRest() {
      const chosen = new Set(candidates);
      const rest = matching.filter((file) => !chosen.has(file));
      return sortByScore(rest, rough);
    },
  };
}

function listMatchingFiles({ corpus, isInside }: RankingContext, signals: RoughSignals): number[] {
  const { text, named, exact, frames, similarCommits } = signals;
  const matching: number[] = [];
  for (let file = 0; file < corpus.files.length; file++) {
    const matches = text[file] || named[file] || exact[file] || frames[file] || similarCommits[file];
    if (matches && isInside(file)) matching.push(file);
  }
  return matching;
}

function scoreRoughly(context: RankingContext, signals: RoughSignals, files: readonly number[]): Scores {
  const rough = createScores(context);
  for (const name of Object.keys(ROUGH) as (keyof typeof ROUGH)[]) {
    addScaled(rough, signals[name], ROUGH[name] / findBestScore(context, signals[name], files), files);
  }
  for (const name of PLACES) addScaled(rough, signals[name], 1, files);
  return rough;
}

function addScaled(sums: Scores, scores: Scores, scale: number, files: readonly number[]): void {
  for (let at = 0; at < files.length; at++) {
    const file = files[at] ?? 0;
    const score = scores[file];
    if (score) add(sums, file, scale * score);
  }
}

function groupByRole({ corpus, wanted }: RankingContext, files: readonly number[]) {
  const groups = new Map<FileRole | "wanted", number[]>();
  for (const file of files) {
    const role = wanted[file] ? "wanted" : (corpus.files[file]?.role ?? "data");
    const group = groups.get(role);
    if (group) group.push(file);
    else groups.set(role, [file]);
  }
  return groups;
}

/** The highest score among the wanted files, so that a test that repeats the query flattens nothing. */
export function findBestScore({ wanted }: RankingContext, scores: Scores, files: readonly number[]): number {
  let bestWanted = 0;
  let bestOfAll = 0;
  for (let at = 0; at < files.length; at++) {
    const file = files[at] ?? 0;
    const score = scores[file] ?? 0;
    if (score > bestWanted && wanted[file]) bestWanted = score;
    if (score > bestOfAll) bestOfAll = score;
  }
  return Math.max(bestWanted, bestOfAll / MAX_EXCESS) || 1;
}
