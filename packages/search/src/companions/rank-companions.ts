import type { Companion, SharedHistory } from "@gromit/fact/contract";
import { getFileName, getFolder } from "@gromit/text/internal";
import type { Hit, IndexView, Work } from "../contract.js";
import { listChangedWith } from "../history/changed-with.js";
import type { CommitIndex } from "../history/commit-index.js";
import { readPast } from "../history/past.js";
import { parseQuery } from "../query/parse-query.js";
import { findBestScore } from "../rank/candidates.js";
import { applyModel, listSignals } from "../rank/model.js";
import {
  add,
  createRankingContext,
  createScores,
  type RankingContext,
  type Scores,
} from "../rank/ranking-context.js";
import { selectBest } from "../rank/select-best.js";
import weights from "../rank/weights.json" with { type: "json" };
import { scoreJustChanged } from "../signals/history.js";
import { scoreSharedCommits } from "../signals/neighbours.js";
import { isPastMigration } from "../signals/priors.js";
import { findSharedNames } from "../signals/shared-names.js";
import { scoreWords } from "../signals/words.js";
import type { Corpus } from "../store/corpus.js";

/** Each signal puts this many files forward. */
const CANDIDATES_PER_SIGNAL = 25;
const MAX_NAMES = 300;
const MAX_LINES = 400;
const MAX_HISTORIES = 30;
/** The row that stands for work that is complete, so that poor candidates don't share all the likelihood. */
const NOTHING = -1;

/** The unchanged source files that some work is likeliest to need next, best first. */
export async function rankCompanions(
  work: Work,
  { corpus, commits, view }: { corpus: Corpus; commits: CommitIndex; view: IndexView },
): Promise<(Companion & Pick<Hit, "signals">)[]> {
  const names = work.names.slice(0, MAX_NAMES);
  const stems = work.paths.map((path) => getFileName(path).split(".")[0]);
  const query = parseQuery([[...stems, ...names].join(" "), ...work.lines.slice(0, MAX_LINES)].join("\n"));
  const context = createRankingContext(corpus, { ...query, role: "source" }, ".");
  const changed = new Set(work.paths.map((path) => corpus.fileAt(path)).filter((file) => file !== -1));
  const leads = new Map([...changed].map((file) => [file, 1 / Math.sqrt(changed.size)]));
  const past = readPast(context, commits);

  const shared = findSharedNames(context, names, { isOrigin: (file) => changed.has(file) });
  const sharedNames = createScores(context);
  for (const [file, { score }] of shared) sharedNames[file] = score;
  const ties = {
    sharedNames,
    changedWith: scoreSharedCommits(context, leads, past),
    uses: scoreGroups(
      context,
      work.users.map((paths) => ({ paths, weight: 1 })),
    ),
    imported: await scoreRelation(context, leads, view.importsOf),
    importer: await scoreRelation(context, leads, view.importersOf),
  };
  const { path, rareWords } = scoreWords(context);
  const open = context.wantedFiles.filter((file) => !changed.has(file));
  const listBest = (scores: Scores) =>
    selectBest(
      open.filter((file) => scores[file]),
      scores,
      CANDIDATES_PER_SIGNAL,
    );
  const rows = [...new Set([...Object.values(ties), path, rareWords].flatMap(listBest)), NOTHING];

  const takeRoot = (scores: Scores) => rows.map((file) => Math.sqrt(Math.min(1, scores[file] ?? 0)));
  function scaleToBest(scores: Scores): number[] {
    const best = findBestScore(context, scores, rows);
    return rows.map((file) => (scores[file] ?? 0) / best);
  }
  const getPath = (file: number) => corpus.files[file]?.path ?? "";
  const columns = {
    sharedNames: takeRoot(ties.sharedNames),
    changedWith: takeRoot(ties.changedWith),
    uses: takeRoot(ties.uses),
    imported: takeRoot(ties.imported),
    importer: takeRoot(ties.importer),
    path: scaleToBest(path),
    rareWords: scaleToBest(rareWords),
    justChanged: scaleToBest(scoreJustChanged(context, past)),
    pastMigration: rows.map((file) => Number(isPastMigration(getPath(file)))),
    nothing: rows.map((file) => Number(file === NOTHING)),
  };
  const histories = findStrongestHistories(corpus, commits, work.paths);
  return applyModel(weights.companions, columns)
    .map((score, row) => ({
      path: getPath(rows[row] ?? NOTHING),
      score,
      names: shared.get(rows[row] ?? NOTHING)?.names ?? [],
      history: histories.get(getPath(rows[row] ?? NOTHING)),
      signals: listSignals(weights.companions, columns, row),
    }))
    .filter(({ path }) => path !== "")
    .sort((left, right) => right.score - left.score);
}

/** For each other file, the changed one that it has been committed with most. */
function findStrongestHistories(corpus: Corpus, commits: CommitIndex, changed: readonly string[]) {
  const strongest = new Map<string, SharedHistory>();
  for (const own of changed.slice(0, MAX_HISTORIES)) {
    for (const { path, together, of } of listChangedWith(corpus, commits, own)) {
      if (together > (strongest.get(path)?.together ?? 0)) strongest.set(path, { path: own, together, of });
    }
  }
  return strongest;
}

async function scoreRelation(
  context: RankingContext,
  leads: ReadonlyMap<number, number>,
  listRelated: IndexView["importsOf"],
): Promise<Scores> {
  const groups: { paths: readonly string[]; weight: number }[] = [];
  for (const [lead, weight] of leads)
    groups.push({ paths: (await listRelated?.(context.corpus.files[lead]?.path ?? "")) ?? [], weight });
  return scoreGroups(context, groups);
}

/** One of few says more than one of many. A folder stands for its files, as Go imports those. */
function scoreGroups(
  context: RankingContext,
  groups: readonly { paths: readonly string[]; weight: number }[],
): Scores {
  const byPath = new Map<string, number>();
  for (const { paths, weight } of groups) {
    for (const path of paths) byPath.set(path, (byPath.get(path) ?? 0) + weight / Math.sqrt(paths.length));
  }
  const scores = createScores(context);
  if (byPath.size === 0) return scores;
  for (const file of context.wantedFiles) {
    const path = context.corpus.files[file]?.path ?? "";
    add(scores, file, byPath.get(path) ?? byPath.get(getFolder(path)) ?? 0);
  }
  return scores;
}
