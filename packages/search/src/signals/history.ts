import type { Past } from "../history/past.js";
import { lengthPenalty, rarity, saturate } from "../rank/bm25.js";
import { add, noScores, type Scope, type Scores } from "../rank/scope.js";

const SIMILAR_COMMITS = 40;
const USUAL_SUBJECT_LENGTH = 8;
/** In commits: how long ago a change counts about half, for the long view and for work under way. */
const MEMORY = { long: 300, short: 20 };

/** What the commits before this one say: which were like the query, and where work is going on. */
export function historySignals(
  scope: Scope,
  past: Past,
): Record<"similarCommits" | "commitWords" | "busy" | "justChanged", Scores> {
  const [busy, justChanged] = [noScores(scope), noScores(scope)];
  for (const [age, files] of past.changed.entries()) {
    for (const file of files) {
      add(busy, file, Math.exp(-age / MEMORY.long) / Math.sqrt(files.length));
      add(justChanged, file, Math.exp(-age / MEMORY.short) / Math.sqrt(files.length));
    }
  }
  return {
    similarCommits: similarCommits(scope, past),
    commitWords: commitWords(scope, past),
    busy: busy.map(Math.log1p),
    justChanged: justChanged.map(Math.log1p),
  };
}

/** BM25 over the subjects. The best few give their score to their files. */
function similarCommits(scope: Scope, past: Past): Scores {
  const { text, title } = scope.query;
  const likeness = new Map<number, number>();
  for (const [term, weight] of text) {
    const holders = commitsWith(past, term);
    const worth = (weight + 2 * (title.get(term) ?? 0)) * rarity(holders.length, past.count);
    for (const age of holders) {
      const match = saturate(1 / lengthPenalty(past.index.lengthOf(age), USUAL_SUBJECT_LENGTH), 1.2);
      likeness.set(age, (likeness.get(age) ?? 0) + worth * match);
    }
  }
  const scores = noScores(scope);
  const best = [...likeness].sort((left, right) => right[1] - left[1] || left[0] - right[0]);
  for (const [age, score] of best.slice(0, SIMILAR_COMMITS)) {
    const files = past.changed[age] ?? [];
    for (const file of files)
      add(scores, file, score ** 2 / Math.sqrt(files.length) / (1 + age / MEMORY.long));
  }
  return scores;
}

/** BM25 with each file's subjects as its text: they tell what people call the things in it. */
function commitWords(scope: Scope, past: Past): Scores {
  const scores = noScores(scope);
  let [touched, changes] = [0, 0];
  for (const churn of past.churn) {
    touched += Math.sign(churn);
    changes += churn;
  }
  for (const [term, weight] of scope.query.title) {
    const counts = new Map<number, number>();
    for (const age of commitsWith(past, term)) {
      const files = past.changed[age] ?? [];
      for (const file of files) counts.set(file, (counts.get(file) ?? 0) + 1 / Math.sqrt(files.length));
    }
    const worth = weight * rarity(counts.size, touched);
    for (const [file, count] of counts) {
      add(
        scores,
        file,
        worth * saturate(count / lengthPenalty(past.churn[file] ?? 0, changes / touched, 0.5), 1),
      );
    }
  }
  return scores;
}

function commitsWith({ index, changed }: Past, term: string): number[] {
  const ages: number[] = [];
  index.visit(term, (age) => changed[age]?.length && ages.push(age));
  return ages;
}
