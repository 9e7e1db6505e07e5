import type { RankingContext } from "../rank/ranking-context.js";
import type { CommitIndex } from "./commit-index.js";

const MAX_WANTED_FILES = 15;
const RECENT_COMMITS = { least: 30, most: 400 };
const NO_FILES: readonly number[] = [];

/** The commits that bear on one search, with their files as the corpus numbers them. */
export interface Past {
  readonly index: CommitIndex;
  /** By a commit's age: the files of the wanted role that it touched. None if they were too many. */
  readonly changed: readonly (readonly number[])[];
  /** How many commits have any. */
  readonly count: number;
  /** By file: how many of them touched it. */
  readonly churn: Uint16Array;
}

/** How many files of the wanted role one of the recent commits usually has. Undefined with too few to tell. */
export function measureBreadth({ changed }: Past): number | undefined {
  const recent = changed.filter(({ length }) => length > 0).slice(0, RECENT_COMMITS.most);
  const total = recent.reduce((sum, { length }) => sum + length, 0);
  return recent.length < RECENT_COMMITS.least ? undefined : total / recent.length;
}

export function readPast({ corpus, wanted }: RankingContext, index: CommitIndex): Past {
  const fileByPlace = index.paths.map((path) => corpus.fileAt(path));
  const churn = new Uint16Array(wanted.length);
  let count = 0;
  const changed = index.touched.map((places) => {
    const files: number[] = [];
    for (let at = 0; at < places.length; at++) {
      const file = fileByPlace[places[at] ?? 0] ?? -1;
      if (file !== -1 && wanted[file]) files.push(file);
    }
    if (files.length === 0 || files.length > MAX_WANTED_FILES) return NO_FILES;
    for (const file of files) churn[file] = (churn[file] ?? 0) + 1;
    count++;
    return files;
  });
  return { index, changed, count, churn };
}
