import type { Precedent } from "@gromit/fact/contract";
import { rarity } from "../rank/bm25.js";
import type { RankedFile } from "../rank/rank-files.js";
import { add, type RankingContext } from "../rank/ranking-context.js";
import { selectBest } from "../rank/select-best.js";
import type { Corpus } from "../store/corpus.js";
import type { CommitIndex } from "./commit-index.js";

const COMMITS_COMPARED = 30;
const MIN_SHARED_TERMS = 2;
/** Below this, a commit may have changed the same files, but seldom for a like reason. */
const MIN_LIKENESS = 0.25;

/** The earlier commit most like a task: its subject has the task's words, and it changed the likely files. */
export function findPrecedent(
  { corpus, query }: RankingContext,
  commits: CommitIndex,
  ranked: readonly RankedFile[],
): Precedent | undefined {
  const { touched, paths } = commits;
  const sharedWorth = new Float64Array(touched.length);
  const sharedTerms = new Float64Array(touched.length);
  const matching: number[] = [];
  let titleWorth = 0;
  for (const term of query.title.keys()) {
    const ages: number[] = [];
    commits.visit(term, (age) => ages.push(age));
    const worth = rarity(Math.max(1, ages.length), touched.length);
    titleWorth += worth;
    for (const age of ages) {
      add(sharedWorth, age, worth);
      add(sharedTerms, age, 1);
      if (sharedTerms[age] === MIN_SHARED_TERMS && touched[age]?.length) matching.push(age);
    }
  }

  const likelihoods = new Map(ranked.map(({ file, likelihood }) => [corpus.files[file]?.path, likelihood]));
  const likeness = new Float64Array(touched.length);
  const closest = selectBest(matching, sharedWorth, COMMITS_COMPARED);
  for (const age of closest) {
    const ofTask = (sharedWorth[age] ?? 0) / titleWorth;
    const ofSubject = (sharedTerms[age] ?? 0) / commits.lengthOf(age);
    const ofFiles = (touched[age] ?? []).reduce(
      (sum, place) => sum + (likelihoods.get(paths[place]) ?? 0),
      0,
    );
    likeness[age] = ofTask * Math.sqrt(ofSubject * ofFiles);
  }
  const [best] = selectBest(closest, likeness, 1);
  const isAlike = best !== undefined && (likeness[best] ?? 0) >= MIN_LIKENESS;
  return isAlike ? describeCommit(corpus, commits, best) : undefined;
}

export function describeCommit(corpus: Corpus, commits: CommitIndex, age: number): Precedent {
  const all = commits.touched[age] ?? [];
  const places = all.filter((place) => corpus.fileAt(commits.paths[place] ?? "") !== -1);
  const listPaths = (some: readonly number[]) => some.map((place) => commits.paths[place] ?? "");
  return {
    ...commits.describe(age),
    paths: listPaths(places),
    added: listPaths(places.filter((place) => commits.createdBy[place] === age)),
    gone: listPaths(all.filter((place) => !places.includes(place))),
  };
}
