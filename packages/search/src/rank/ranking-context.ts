import type { ExactMatch } from "@gromit/fact/contract";
import { isWithin } from "@gromit/text/internal";
import type { Query } from "../query/parse-query.js";
import type { Corpus } from "../store/corpus.js";

/** The lines that have one route, text or flag of the query. */
export type ExactGroup = readonly (ExactMatch & { readonly file: number })[];

/** One search: its query, and the files that it may find. */
export interface RankingContext {
  readonly corpus: Corpus;
  readonly query: Query;
  /** 1 for each file of the role that the query asks for. All signals are measured against these. */
  readonly wanted: Uint8Array;
  /** The same files as a list. */
  readonly wantedFiles: readonly number[];
  /** Empty until files have been read. */
  readonly exactGroups: readonly ExactGroup[];
  isInside(file: number): boolean;
}

/** A value for each file of the corpus. */
export type Scores = Float64Array;

export function createRankingContext(corpus: Corpus, query: Query, within: string): RankingContext {
  const { files } = corpus;
  const isInside = (file: number) => within === "." || isWithin(files[file]?.path ?? "", within);
  const wanted = new Uint8Array(files.length);
  for (let file = 0; file < files.length; file++) {
    if (files[file]?.role === query.role) wanted[file] = 1;
  }
  // A folder of docs, or a repository of them, has no source to prefer.
  if (!wanted.some((isWanted, file) => isWanted && isInside(file))) wanted.fill(1);
  const wantedFiles: number[] = [];
  for (let file = wanted.indexOf(1); file !== -1; file = wanted.indexOf(1, file + 1)) wantedFiles.push(file);
  return { corpus, query, wanted, wantedFiles, exactGroups: [], isInside };
}

export function createScores({ corpus }: Pick<RankingContext, "corpus">): Scores {
  return new Float64Array(corpus.files.length);
}

export function add(scores: Float64Array, at: number, value: number): void {
  scores[at] = (scores[at] ?? 0) + value;
}

export function raise(scores: Float64Array, at: number, value: number): void {
  scores[at] = Math.max(scores[at] ?? 0, value);
}
