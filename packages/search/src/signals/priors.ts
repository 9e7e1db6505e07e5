import type { Reader } from "../match/reader.js";
import type { Matches } from "../match/scan.js";
import type { Columns } from "../rank/model.js";
import type { RankingContext } from "../rank/ranking-context.js";

const HEADER = /\.(?:h|hh|hpp|hxx|pyi|d\.[cm]?ts)$/;
const NUMBERED_MIGRATION = /migrat[a-z]{1,4}\/(?:[^/]{1,60}\/){0,2}v?\d/i;
/** A source file is half a match for a question about tests, docs or config. */
const SOURCE_DISTANCE = 0.6;

/** What makes each candidate likely to be the answer, whatever the words. */
export function scorePriors(
  context: RankingContext,
  reader: Reader,
  candidates: readonly number[],
): Columns<"otherRole" | "pastMigration" | "header" | "functionLines"> {
  const { corpus, wanted, query } = context;
  const getPath = (file: number) => corpus.files[file]?.path ?? "";
  const isSource = (file: number) => corpus.files[file]?.role === "source";
  const scoreCode = (score: (file: number) => number) =>
    candidates.map((file) => (query.role === "source" && isSource(file) ? score(file) : 0));

  return {
    otherRole: candidates.map((file) => (wanted[file] ? 0 : isSource(file) ? SOURCE_DISTANCE : 1)),
    pastMigration: candidates.map((file) => Number(isPastMigration(getPath(file)))),
    header: candidates.map((file) => Number(HEADER.test(getPath(file)))),
    functionLines: scoreCode((file) => Math.log1p(countFunctionLines(reader.findMatches(file))) / 6),
  };
}

/** One that has run is never edited, although it has the words of its table. */
export function isPastMigration(path: string): boolean {
  return NUMBERED_MIGRATION.test(path);
}

/** Faults are in functions. A file of declarations and their comments has many words and few faults. */
function countFunctionLines({ definitions }: Matches): number {
  return definitions.reduce(
    (sum, { start, end, hasChildren }) => (hasChildren || end - start < 2 ? sum : sum + end - start),
    0,
  );
}
