import type { RankingContext } from "../rank/ranking-context.js";
import type { CommitIndex } from "./commit-index.js";

const MAX_WANTED_FILES = 15;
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
  /** By a place in the index's paths: the file, or -1 if it has gone. */
  readonly fileByPlace: readonly number[];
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
  return { index, changed, count, churn, fileByPlace };
}
