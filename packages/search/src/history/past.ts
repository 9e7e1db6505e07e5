import type { Scope } from "../rank/scope.js";
import type { CommitIndex } from "./commit-index.js";

const MAX_WANTED_FILES = 15;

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

export function pastOf({ corpus, wanted }: Scope, index: CommitIndex): Past {
  const files = index.paths.map((path) => corpus.fileAt(path)).map((file) => (wanted[file] ? file : -1));
  const churn = new Uint16Array(wanted.length);
  let count = 0;
  const changed = index.touched.map((places) => {
    const own = places.map((place) => files[place] ?? -1).filter((file) => file >= 0);
    if (own.length === 0 || own.length > MAX_WANTED_FILES) return [];
    for (const file of own) churn[file] = (churn[file] ?? 0) + 1;
    count++;
    return own;
  });
  return { index, changed, count, churn };
}
