import type { SharedHistory } from "@gromit/fact/contract";
import { compareText } from "@gromit/text/internal";
import type { Corpus } from "../store/corpus.js";
import type { CommitIndex } from "./commit-index.js";

/** In a larger commit, files meet by chance. */
const MAX_FILES = 20;

/** The files that have been committed with one, most often first. */
export function listChangedWith(
  corpus: Corpus,
  { paths, touched }: CommitIndex,
  path: string,
): SharedHistory[] {
  const own = paths.indexOf(path);
  const commits = touched.filter((places) => places.length <= MAX_FILES && places.includes(own));
  const counts = new Map<number, number>();
  for (const place of commits.flat()) counts.set(place, (counts.get(place) ?? 0) + 1);
  counts.delete(own);
  return [...counts]
    .map(([place, together]) => ({ path: paths[place] ?? "", together, of: commits.length }))
    .filter((other) => corpus.fileAt(other.path) !== -1)
    .sort((left, right) => right.together - left.together || compareText(left.path, right.path));
}
