import { saturate } from "../rank/bm25.js";
import type { RankingContext } from "../rank/ranking-context.js";
import { splitWord } from "../terms/terms.js";

/** A plain word says less than a name of several parts. */
const PLAIN_WORD_WEIGHT = 0.3;

/** Less than this is the worth of a name that dozens of files have. */
const MIN_TELLING_WORTH = 0.015;
/** In a small repository, even these are rare. */
const KEYWORDS = new Set(
  `async await class const def else end export false from func function impl import let new nil none null private pub
  public return self static string struct this true type var void`.split(/\s+/),
);

export interface SharedNames {
  /** From 0 towards 1. */
  readonly score: number;
  /** Those that the index says it has and that would tell a reader something, the rarest first. */
  readonly names: readonly string[];
}

interface Holding {
  /** Whether the names are from a file. */
  isOrigin(file: number): boolean;
  /** Without it, every holder is given. */
  readonly among?: ReadonlySet<number>;
}

/** The wanted files that hold some names, but for their origins. A name counts for less, the more files hold it. */
export function findSharedNames(
  { corpus, wanted }: RankingContext,
  names: Iterable<string>,
  { isOrigin, among }: Holding,
): Map<number, SharedNames> {
  const held = new Map<number, { name: string; worth: number }[]>();
  for (const name of names) {
    const { parts, whole } = splitWord(name);
    const holders = corpus
      .listFilesWith(whole ?? parts[0] ?? "")
      .filter((file) => wanted[file] && !isOrigin(file));
    const entry = { name, worth: (whole ? 1 : PLAIN_WORD_WEIGHT) / holders.length };
    const given = among ? holders.filter((file) => among.has(file)) : holders;
    for (const file of given) if (!held.get(file)?.push(entry)) held.set(file, [entry]);
  }
  return new Map(
    [...held].map(([file, entries]) => {
      const total = entries.reduce((sum, { worth }) => sum + worth, 0);
      entries.sort((left, right) => right.worth - left.worth);
      return [file, { score: saturate(total, 1), names: entries.filter(isTelling).map(({ name }) => name) }];
    }),
  );
}

function isTelling({ name, worth }: { name: string; worth: number }): boolean {
  return worth >= MIN_TELLING_WORTH && !KEYWORDS.has(name.toLowerCase());
}
