import type { Past } from "../history/past.js";
import { lengthPenalty, rarity, saturate } from "../rank/bm25.js";
import { add, createScores, type RankingContext, type Scores } from "../rank/ranking-context.js";
import { selectBest } from "../rank/select-best.js";

const SIMILAR_COMMITS = 40;
const TITLE_WEIGHT = 2;
const USUAL_SUBJECT_LENGTH = 8;
/** In commits: how long ago a change counts about half, for the long view and for work under way. */
const MEMORY = { long: 300, short: 20 };
/** By then a change counts a millionth. */
const MEMORIES_UNTIL_FORGOTTEN = 14;

type HistorySignals = Record<"similarCommits" | "commitWords" | "busy" | "justChanged", Scores>;
/** For each term of the query, the ages of the commits whose subjects have it. */
type CommitsByTerm = (term: string) => readonly number[];

/** What the commits before this one say: which were like the query, and where work is going on. */
export function scoreHistory(context: RankingContext, past: Past): HistorySignals {
  const findCommits = createCommitFinder(past);
  return {
    similarCommits: scoreSimilarCommits(context, past, findCommits),
    commitWords: scoreCommitWords(context, past, findCommits),
    busy: scoreRecentChanges(context, past, MEMORY.long),
    justChanged: scoreJustChanged(context, past),
  };
}

export function scoreJustChanged(context: RankingContext, past: Past): Scores {
  return scoreRecentChanges(context, past, MEMORY.short);
}

function scoreRecentChanges(context: RankingContext, { changed }: Past, memory: number): Scores {
  const scores = createScores(context);
  changed.slice(0, MEMORIES_UNTIL_FORGOTTEN * memory).forEach((files, age) => {
    if (files.length > 0) addToEach(scores, files, Math.exp(-age / memory) / Math.sqrt(files.length));
  });
  for (const file of context.wantedFiles) scores[file] = Math.log1p(scores[file] ?? 0);
  return scores;
}

/** BM25 over the subjects. The best few give their score to their files. */
function scoreSimilarCommits(context: RankingContext, past: Past, findCommits: CommitsByTerm): Scores {
  const { text, title } = context.query;
  const likeness = new Float64Array(past.changed.length);
  const matching: number[] = [];
  for (const [term, weight] of text) {
    const ages = findCommits(term);
    const worth = (weight + TITLE_WEIGHT * (title.get(term) ?? 0)) * rarity(ages.length, past.count);
    for (const age of ages) {
      const match = saturate(1 / lengthPenalty(past.index.lengthOf(age), USUAL_SUBJECT_LENGTH), 1.2);
      if (likeness[age] === 0) matching.push(age);
      add(likeness, age, worth * match);
    }
  }

  const scores = createScores(context);
  for (const age of selectBest(matching, likeness, SIMILAR_COMMITS)) {
    const files = past.changed[age] ?? [];
    addToEach(scores, files, (likeness[age] ?? 0) ** 2 / Math.sqrt(files.length) / (1 + age / MEMORY.long));
  }
  return scores;
}

/** BM25 with each file's subjects as its text: they tell what people call the things in it. */
function scoreCommitWords(context: RankingContext, past: Past, findCommits: CommitsByTerm): Scores {
  const changedFiles = context.wantedFiles.filter((file) => past.churn[file]);
  const changeCount = changedFiles.reduce((sum, file) => sum + (past.churn[file] ?? 0), 0);
  const usualChurn = changeCount / changedFiles.length;

  const scores = createScores(context);
  for (const [term, weight] of context.query.title) {
    const counts = new Map<number, number>();
    for (const age of findCommits(term)) {
      const files = past.changed[age] ?? [];
      for (const file of files) counts.set(file, (counts.get(file) ?? 0) + 1 / Math.sqrt(files.length));
    }
    const worth = weight * rarity(counts.size, changedFiles.length);
    counts.forEach((count, file) => {
      const penalty = lengthPenalty(past.churn[file] ?? 0, usualChurn, 0.5);
      add(scores, file, worth * saturate(count / penalty, 1));
    });
  }
  return scores;
}

function createCommitFinder({ index, changed }: Past): CommitsByTerm {
  const agesByTerm = new Map<string, number[]>();
  return (term) => {
    const known = agesByTerm.get(term);
    if (known) return known;
    const ages: number[] = [];
    index.visit(term, (age) => {
      if (changed[age]?.length) ages.push(age);
    });
    agesByTerm.set(term, ages);
    return ages;
  };
}

function addToEach(scores: Scores, files: readonly number[], value: number): void {
  for (let at = 0; at < files.length; at++) add(scores, files[at] ?? 0, value);
}
